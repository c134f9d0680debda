import { deepStrictEqual, ok } from 'node:assert';
import { boardRows, createGame, type Game, parseLevel, parseMove, type Turn } from '../index.js';
import type { Kernel, State } from '../kernel/index.js';
import { Dice } from './dice.js';
import { NaiveGame } from './naive/game.js';
import type { RandomLevel } from './random-level.js';
import { after, goalsLeftOf, moveNamesOf, startKernel } from './simulate.js';
import { streamsOf } from './streams.js';

const sortedLetters = (rows: readonly string[]): string => [...rows.join('')].sort().join('');

function followShuffle(naive: NaiveGame, rows: readonly string[]): void {
  ok(naive.needsShuffle, 'shuffled a board that needed no shuffle');
  deepStrictEqual(sortedLetters(rows), sortedLetters(naive.rows), 'a shuffle must be a permutation');
  naive.takeShuffle(rows);
  ok(!naive.hasRun, 'a shuffle left a run');
}

function comparePositions(naive: NaiveGame, { state: seen }: Game, kernel: Kernel, state: State): void {
  const { rows, score, goalsLeft, status, movesLeft } = naive;
  const swaps = naive.swaps.sort();
  deepStrictEqual(
    {
      rows: kernel.rows(state),
      score: kernel.score(state),
      goalsLeft: goalsLeftOf(kernel, state),
      isWon: kernel.isWon(state),
      movesLeft: kernel.movesLeft(state),
      swaps: moveNamesOf(kernel, state).sort(),
    },
    { rows, score, goalsLeft, isWon: status === 'won', movesLeft, swaps },
  );
  deepStrictEqual(
    {
      rows: boardRows(seen.board),
      layers: seen.board.flat().map((cell) => [cell?.jelly ?? 0, cell?.locked ?? false]),
      score: seen.score,
      goalsLeft: seen.goals.map(({ left }) => left),
      status: seen.status,
      swaps: seen.legalMoves.toSorted(),
    },
    {
      rows,
      layers: naive.board.flat().map(({ jelly, locked }) => [jelly, locked]),
      score,
      goalsLeft,
      status,
      swaps: status === 'playing' ? swaps : [],
    },
  );
}

/** Names a move in either order. Half the time it swaps two specials if it can, since chance alone seldom would. */
function pickMove({ state }: Game, dice: Dice): string {
  const combos = state.legalMoves.filter((move) =>
    Object.values(parseMove(move)).every(({ row, column }) => state.board[row][column]?.piece?.special),
  );
  const move = dice.pick(combos.length > 0 && dice.chance(0.5) ? combos : state.legalMoves);
  return dice.chance(0.5) ? move : move.split('-').reverse().join('-');
}

/** Plays random moves in the naive engine, the game and the bare kernel at once, and throws where they part. */
export function playInLockstep(file: RandomLevel, moveCount: number): Turn[] {
  const level = parseLevel(file);
  const game = createGame(level);
  const naive = new NaiveGame(file, streamsOf(file));
  let [kernel, state] = startKernel(level);
  const dice = new Dice(file.seed + 1);
  const turns: Turn[] = [];
  const played: string[] = [];
  try {
    for (;;) {
      if (kernel.lastTurn.shuffled) {
        followShuffle(naive, kernel.rows(state));
        ok(naive.swaps.length > 0, 'a shuffle left no move');
      }
      comparePositions(naive, game, kernel, state);
      if (turns.length === moveCount || game.state.status !== 'playing') return turns;

      const move = pickMove(game, dice);
      played.push(move);
      const expected = naive.play(move);
      const turn = game.play(move);
      turns.push(turn);
      state = after(kernel, state, move);
      const { rounds, cleared, capped } = kernel.lastTurn;
      deepStrictEqual({ rounds, cleared, capped, score: expected.score }, expected);
      deepStrictEqual({ rounds: turn.rounds, cleared: turn.cleared, capped: turn.capped, score: turn.score }, expected);
    }
  } catch (cause) {
    throw new Error(`after [${played.join(' ')}] in ${JSON.stringify(file)}\n${cause}`, { cause });
  }
}
