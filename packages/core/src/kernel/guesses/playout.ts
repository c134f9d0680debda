import { cellOf } from '../../compile/cells.js';
import { Playout, WHOLE_SHARE } from '../../engine/routines/playout.js';
import { Work } from '../../engine/scratch.js';
import { Cell, Flag } from '../../engine/state.js';
import { Feed, Supply } from '../../engine/tables.js';
import type { Build } from '../builds.js';
import type { PlayoutBot, PlayoutTally } from '../kernel.js';
import type { LevelRunner } from '../level-runner.js';
import { type State, wordsOf } from '../state.js';
import type { EngineAppraiser } from './appraiser.js';

const MOST_MOVES = 1 << 30;

export function playOut(
  runner: LevelRunner,
  engine: Build['engine'],
  state: State,
  { seed, limit, greedy, heat }: PlayoutBot,
  tally: PlayoutTally,
): number {
  const { heap } = runner.memory;
  const words = wordsOf(state);
  // The engine guesses by replacing the seed, which blinds it only where the seed is all that is hidden.
  const wouldPeek = greedy !== undefined && (runner.supply[Supply.Feeds] & ~Feed.Random) !== 0;
  if (wouldPeek || tally.movesPlayed >= limit || runner.hasFlag(words, Flag.Won)) return 0;
  (greedy?.appraiser as EngineAppraiser | undefined)?.loadWeights();
  runner.load(words);
  if (heat) heap.fill(0, Work.Heat, Work.Heat + Cell.Limit);
  const share = Math.round((greedy?.share ?? 0) * WHOLE_SHARE);
  engine.playOut(Math.min(limit - tally.movesPlayed, MOST_MOVES), seed | 0, tally.movesPlayed, share, !!heat);
  words.set(runner.working);
  tally.movesPlayed += heap[Playout.Moves];
  tally.legalMoves += heap[Playout.LegalMoves];
  tally.cleared += heap[Playout.Cleared];
  tally.rounds += heap[Playout.Rounds];
  tally.shuffles += heap[Playout.Shuffles];
  tally.nodes += heap[Playout.Nodes];
  const { width } = runner.level;
  for (let index = 0; heat && index < heat.length; index++)
    heat[index] += heap[Work.Heat + cellOf({ row: Math.floor(index / width), column: index % width })];
  return heap[Playout.Moves];
}
