import { createGame, type Plugin, parseLevel } from '../index.js';
import { LETTERS } from './naive/board.js';
import type { Chance } from './naive/chance.js';

function readStream(colors: unknown, seed: number, wanted: number, length: number): number[] {
  let stream: number[] = [];
  const next = (_: Int32Array, column: number, draw: () => number): number => {
    if (column === wanted) stream = Array.from({ length }, draw);
    return 0;
  };
  const probe: Plugin = { name: 'probe', refills: { probe: () => ({ memory: [], hidden: true, next }) } };
  const board = [`${'_'.repeat(wanted)}.`];
  createGame(parseLevel({ board, colors, seed, refill: { source: 'probe' } }, { plugins: [probe] }));
  return stream;
}

/** A seed's random streams, read through a plugin on a board of one cell, so no other board or move can sway them. */
export function streamsOf({ colors, seed }: { colors: unknown; seed: number }): Chance['columnGem'] {
  const known: number[][] = [];
  return (column, position) => {
    if (position >= (known[column]?.length ?? 0)) known[column] = readStream(colors, seed, column, 4 * position + 400);
    return LETTERS[known[column][position]];
  };
}
