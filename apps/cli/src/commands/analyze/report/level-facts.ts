import type { Goal, Level } from '@gemfall/core';
import { counted, grouped, plainText, spoken } from '../../../output/text.js';

function goalText(goal: Goal): string {
  if (goal.type === 'collect') return `${grouped(goal.count)} ${goal.color}`;
  if (goal.type === 'score') return counted(goal.count, 'point');
  if (goal.type === 'clear') return `clear ${goal.color ?? 'the board'}`;
  if (goal.type === 'custom') return plainText(goal.name);
  const count = 'count' in goal && goal.count !== undefined ? `${grouped(goal.count)} ` : '';
  if ('blocker' in goal) return `${goal.type} ${count}${spoken(goal.blocker)}`;
  if (goal.type === 'fire') return `fire ${count}${spoken(goal.special)}`;
  if (goal.type === 'combo') return `${count}${goal.pair.map(spoken).join(' + ')}`;
  if (goal.type === 'ingredients' && goal.count !== undefined) return counted(goal.count, 'ingredient');
  return goal.type === 'defuse' ? `defuse ${count.trim()}` : count + goal.type;
}

/** A level's limit and its goals, in words. */
export function levelFacts({ moves, goals }: Level): string[] {
  return [moves === null ? 'no move limit' : counted(moves, 'move'), goals.map(goalText).join(', ') || 'no goal'];
}
