import { COLORS, type Goal, type Level, type Plugin, parseLevel } from '@gemfall/core';
import { CellMap } from '../../check/cell-map.js';
import type { Random } from '../../work/random.js';
import { between, pick, shuffled } from '../choices.js';
import type { BlockerKind, GenerateJob, GoalKind, Rejection } from '../request.js';
import { BREAKABLE, BRUSHES, needsModern } from './blocker-kinds.js';
import { Sketch } from './sketch.js';

/** What earlier drafts have taught about the next. */
export interface Lesson {
  readonly goal: GoalKind;
  /** From 0 to MAX_HARSHNESS: more colours, more layers and more of the board covered. */
  readonly harshness: number;
  /** Whether to add a collect goal, whose count can be tuned, to a goal that has none. */
  readonly addsCollect: boolean;
  /** How many drafts ran out of moves too often. They call for a larger board, and then fewer colours. */
  readonly crampings?: number;
}

export const MAX_HARSHNESS = 4;

/** A level with its gems still `?` and its counts not yet tuned. */
export interface Draft {
  readonly level: Level;
  readonly noun: string;
  /** False where the goals are a template's own. */
  readonly isTunable: boolean;
}

const COLORS_BY_HARSHNESS = [4, 5, 5, 5, 6];
const COLORS_BY_CRAMPINGS = [6, 5, 5, 5, 5, 5];
const FEWEST_COLORS = 4;

const MAX_BREAK_GOALS = 4;

/** The drawn blockers that can be broken, but for crates, which have a goal of their own, and locks. */
function breakablesOf(level: Level): string[] {
  const map = new CellMap(level);
  return Object.entries(level.rules.blockers)
    .filter(([name, { hitBy }]) => name !== 'crate' && name !== 'lock' && hitBy.length > 0)
    .map(([name]) => name)
    .filter((name) => map.cells.some((cell) => map.layersOf(name, cell)))
    .slice(0, MAX_BREAK_GOALS);
}

function goalsFor(level: Level, kinds: readonly GoalKind[], colorCount: number, random: Random): Goal[] {
  const supplied = COLORS.filter((_, color) => level.colors[color] > 0);
  const chosen = [...shuffled(random, supplied)].slice(0, colorCount);
  return kinds.flatMap((type): Goal[] => {
    if (type === 'score') return [{ type, count: 500 * between(random, 8, 18) }];
    if (type === 'break') return breakablesOf(level).map((blocker) => ({ type, blocker }));
    if (type === 'crates') return [{ type: 'break', blocker: 'crate' }];
    if (type !== 'collect') return [{ type }];
    return supplied
      .filter((color) => chosen.includes(color))
      .map((color) => ({ type, color, count: 5 * between(random, 6, 10) }));
  });
}

function withGoals(level: Level, main: readonly GoalKind[], job: GenerateJob, lesson: Lesson, random: Random): Level {
  const hasCount = main.includes('collect') || main.includes('score');
  const addsCollect = !hasCount && (main.length === 0 || lesson.addsCollect || job.shortest !== undefined);
  const usual = addsCollect && main.length > 0 ? 1 : between(random, 1, 3);
  // Without a refill one colour soon runs out, and a longer puzzle needs more to do.
  const colorCount = Math.max(usual, Math.min(4, Math.ceil((job.shortest ?? 0) / 2)));
  return { ...level, goals: goalsFor(level, addsCollect ? [...main, 'collect'] : main, colorCount, random) };
}

export function draftFromTemplate(template: Level, job: GenerateJob, lesson: Lesson, random: Random): Draft {
  const noun = 'Board';
  if (template.goals.length > 0) return { level: template, noun, isTunable: false };
  const cells = template.board.flat();
  const drawn: GoalKind[] = [];
  if (template.jelly?.flat().some(Boolean)) drawn.push('jelly');
  if (cells.some((text) => text.startsWith('X'))) drawn.push('crates');
  if (cells.includes('I') && template.spawners.every(({ piece }) => piece !== 'I')) drawn.push('ingredients');
  if (breakablesOf(template).length > 0) drawn.push('break');
  return { level: withGoals(template, drawn, job, lesson, random), noun, isTunable: true };
}

function blockersFor(job: GenerateJob, { goal, harshness }: Lesson, random: Random): readonly BlockerKind[] {
  if (job.blockers) return [...new Set(job.blockers)];
  const extras: BlockerKind[] = goal === 'crates' ? ['locks'] : ['crates', 'locks'];
  // Without slides, the cells under a stone would never refill.
  if (job.rules !== 'plain' && goal !== 'ingredients') extras.push('stones');
  const main = goal === 'break' ? [pick(random, BREAKABLE)] : goal === 'crates' ? [goal] : [];
  if (job.rules === 'modern' && goal !== 'break') extras.push(...BREAKABLE);
  const chance = job.shortest === undefined ? harshness + (goal === 'collect' || goal === 'score' ? 2 : 0) : 1;
  return [...main, ...(random.below(5) < chance ? [pick(random, extras)] : [])];
}

export function draftFromMotifs(
  job: GenerateJob,
  lesson: Lesson,
  plugins: readonly Plugin[],
  random: Random,
): Draft | Rejection {
  const { shortest, symmetry = 'mirror' } = job;
  const isPuzzle = shortest !== undefined;
  const harshness = isPuzzle ? 0 : lesson.harshness;
  const smallest = isPuzzle ? Math.max(5, Math.ceil(Math.sqrt(4 * shortest + 8))) : 7;
  const { crampings = 0 } = lesson;
  const side = (): number => between(random, smallest + Math.min(1, crampings), smallest + (isPuzzle ? 1 : 2));
  const sketch = new Sketch(job.width ?? side(), job.height ?? side(), symmetry === 'mirror', random);
  const layers = harshness < 2 ? 1 : between(random, 1, 2);
  if (job.portals && !sketch.addPortals()) return { reason: 'the board has no room for portals' };
  if (lesson.goal === 'ingredients' && !sketch.addIngredients(isPuzzle ? 1 + (shortest >> 1) : 3 + 2 * harshness))
    return { reason: 'the board has no room for ingredients' };
  for (const kind of blockersFor(job, lesson, random)) {
    const share = kind === 'crates' && lesson.goal === 'crates' ? 0.17 + 0.04 * harshness : BRUSHES[kind].share;
    if (!sketch.addBlockers(kind, share, layers)) return { reason: `the board has no room for ${kind}` };
  }
  if (lesson.goal === 'jelly' && !sketch.addJelly(isPuzzle ? 0.7 : 0.3 + 0.1 * harshness, layers))
    return { reason: 'the board has no room for jelly' };
  if (job.belts && !sketch.addBelts()) return { reason: 'the board has no room for belts' };
  const rules = job.rules ?? (needsModern(job) ? 'modern' : undefined);
  const colors =
    job.colors ??
    (isPuzzle
      ? between(random, 4, 5) + Number(shortest > 6)
      : Math.min(COLORS_BY_HARSHNESS[harshness], COLORS_BY_CRAMPINGS[crampings] ?? FEWEST_COLORS));
  const file = { ...sketch.drawing(), colors, rules, refill: isPuzzle ? 'none' : 'random' };
  const level = withGoals(parseLevel(file, { plugins }), [lesson.goal], job, lesson, random);
  return { level, noun: sketch.outline, isTunable: true };
}
