import {
  type Cell,
  flowOf,
  type GameState,
  type Level,
  makePosition,
  type Obstacle,
  type Position,
} from '@gemfall/core';
import { counted, plain } from '@gemfall/core/words';
import type { RuleWords } from '../skin/rule-words.js';
import type { SkinWords } from '../skin/words.js';
import { waitOf } from '../stage/scene.js';
import { giftsAt, hasExits } from './fittings.js';

/** What is built into each cell, in words, by the cell's name. */
export function describePlaces(level: Level, words: SkinWords): Map<string, string> {
  const { names } = words;
  const places = new Map<string, string>();
  const note = (at: Position, text: string): void => {
    const name = makePosition(at);
    places.set(name, [places.get(name), text].filter(Boolean).join(', '));
  };
  for (const { from, to } of level.portals) {
    note(from, `${names.part('portalIn').one} to ${makePosition(to)}`);
    note(to, `${names.part('portalOut').one} from ${makePosition(from)}`);
  }
  for (const { from, to } of level.walls) {
    note(from, `${names.part('wall').one} before ${makePosition(to)}`);
    note(to, `${names.part('wall').one} before ${makePosition(from)}`);
  }
  for (const belt of level.belts)
    for (const [index, at] of belt.entries())
      note(at, `${names.part('belt').one} to ${makePosition(belt[(index + 1) % belt.length])}`);
  const { chutes, exits } = flowOf(level);
  if (hasExits(level)) for (const at of exits) note(at, names.part('exit').one);
  for (const { cells } of chutes.filter(({ hasSource }) => hasSource)) {
    if (level.sources) note(cells[0], names.part('source').one);
    for (const gift of giftsAt(level, cells[0])) note(cells[0], `${names.part('spawner').one} of ${words.piece(gift)}`);
  }
  return places;
}

/** What the top thing in a cell does, and when. */
export function describeObstacle(level: Level, rules: RuleWords, { patience }: GameState, cell: Cell | null): string {
  const top: Obstacle | undefined = cell?.cover ?? cell?.piece?.coat ?? cell?.piece?.blocker ?? cell?.blocker;
  const special = cell?.piece?.special;
  if (!top) return special && special !== 'rainbow' ? rules.special(special) : '';
  const wait = waitOf(level, patience, top.name);
  const text = rules.blocker(top.name, top.group && level.groups[top.group.index]);
  return wait ? `It acts in ${counted(wait.moves, plain('move'))}. ${text}` : text;
}
