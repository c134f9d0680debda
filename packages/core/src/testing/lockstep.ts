import { deepStrictEqual, ok } from 'node:assert';
import {
  applyStep,
  blockersHeld,
  boardRows,
  createGame,
  edgesOn,
  type Game,
  groupsOn,
  makeMove,
  parseLevel,
  type Turn,
} from '../index.js';
import { type FullKernel, positionAfter, type State } from '../internal.js';
import { checkPosition } from './check-position.js';
import { Dice } from './dice.js';
import { isHole, letterOf, nameOf } from './naive/board.js';
import { NaiveGame } from './naive/game.js';
import { pickBooster, pickMove } from './random/actions.js';
import type { RandomLevel } from './random-level.js';
import { after, goalsLeftOf, moveNamesOf, startKernel } from './simulate.js';
import { Witness } from './witness.js';

const sortedCells = (rows: readonly string[]): string[] => rows.join(' ').split(' ').sort();

const rowsOf = ({ state, level }: Game): string[] => boardRows(state.board, level.rules.effects, level.rules.blockers);

function followShuffle(naive: NaiveGame, rows: readonly string[], wasAskedFor: boolean): void {
  if (wasAskedFor) ok(rows.join() !== naive.rows.join(), 'a shuffle changed nothing');
  else ok(naive.needsShuffle, 'shuffled a board that needed no shuffle');
  deepStrictEqual(sortedCells(rows), sortedCells(naive.rows), 'a shuffle must be a permutation');
  naive.takeShuffle(rows);
  ok(!naive.hasMatch, 'a shuffle left a match');
  ok(naive.swaps.length > 0, 'a shuffle left no move');
}

function compareKernel(naive: NaiveGame, kernel: FullKernel, state: State): void {
  const { rows, score, goalsLeft, isWon, hasExploded, movesLeft } = naive;
  deepStrictEqual(
    {
      rows: kernel.rows(state),
      score: kernel.score(state),
      goalsLeft: goalsLeftOf(kernel, state),
      isWon: kernel.isWon(state),
      hasExploded: kernel.isLost(state),
      movesLeft: kernel.movesLeft(state),
      swaps: moveNamesOf(kernel, state).sort(),
    },
    { rows, score, goalsLeft, isWon, hasExploded, movesLeft, swaps: hasExploded ? [] : naive.swaps.sort() },
  );
}

function compareGame(naive: NaiveGame, game: Game): void {
  const { state } = game;
  const names = blockersHeld(game.level);
  const held = naive.rules.blockers.filter(({ name }) => names.includes(name));
  const waiting = held.filter(
    ({ name, patience = 1, onIdle }) =>
      !naive.isWon && (onIdle || (patience > 1 && held.some(({ spreads }) => spreads === name))),
  );
  const { rows, score, goalsLeft, status, movesLeft } = naive;
  deepStrictEqual(
    {
      rows: rowsOf(game),
      layers: state.board
        .flat()
        .map(
          (cell) =>
            cell &&
            [
              cell.jelly,
              cell.painted ?? false,
              ...[cell.piece?.coat, ...(cell.covers ?? [])].map((each) => each && each.name + each.layers),
            ].join(),
        ),
      groups: groupsOn(state.board).map(({ index, layers, colors }) => [index, layers, colors?.map(letterOf)].join()),
      edges: edgesOn(state.board)
        .map((edge) => `${makeMove(edge)} ${edge.blocker} ${edge.layers}`)
        .sort(),
      patience: waiting.map(({ name }) => state.patience?.[name]),
      score: state.score,
      goalsLeft: state.goals.map(({ left }) => left),
      status: state.status,
      movesLeft: state.movesLeft ?? Number.POSITIVE_INFINITY,
      swaps: state.legalMoves.toSorted(),
    },
    {
      rows,
      layers: naive.board.flat().map((square) => {
        const { jelly, painted, coat, covers } = square;
        return isHole(square)
          ? null
          : [jelly, painted, ...[coat, ...covers].map((each) => each && each.kind.name + each.layers)].join();
      }),
      groups: naive.groups.flatMap(({ layers, colors }, index) => (layers > 0 ? [index, layers, colors].join() : [])),
      edges: naive.edges
        .flatMap(({ squares, kind, layers }) =>
          layers > 0 ? `${squares.map(nameOf).join('-')} ${kind.name} ${layers}` : [],
        )
        .sort(),
      patience: waiting.map(({ name, patience = 1 }) => patience - (naive.idleMoves[name] ?? 0)),
      score,
      goalsLeft,
      status,
      movesLeft,
      swaps: status === 'playing' ? naive.swaps.sort() : [],
    },
  );
}

/** A random booster if it is allowed, on which the two engines must agree. */
function allowedBooster(naive: NaiveGame, game: Game, dice: Dice): string | null {
  const booster = pickBooster(naive, dice);
  const refusal = game.whyIllegal(booster);
  if (naive.allows(booster)) ok(refusal === null || booster === 'shuffle', `${booster} was refused: ${refusal}`);
  else ok(refusal !== null, `${booster} was allowed`);
  return refusal === null ? booster : null;
}

/** Plays random actions in the naive engine, the game and the bare kernel at once, and throws where they part. */
export function playInLockstep(file: RandomLevel, turnCount: number, boosterShare = 0): Turn[] {
  const dice = new Dice(file.seed + 1);
  const turns: Turn[] = [];
  const played: string[] = [];
  try {
    const level = parseLevel(file);
    const game = createGame(level);
    const witness = new Witness(file, level);
    const naive = new NaiveGame(file, witness);
    let [kernel, state] = startKernel(level);
    if (kernel.lastTurn.shuffled) followShuffle(naive, kernel.rows(state), false);
    for (;;) {
      compareGame(naive, game);
      compareKernel(naive, kernel, state);
      if (turns.length === turnCount) return turns;
      const booster = boosterShare > 0 && dice.chance(boosterShare) ? allowedBooster(naive, game, dice) : null;
      if (!booster && game.state.status !== 'playing') return turns;

      const action = booster ?? pickMove(naive, dice);
      const before = game.state.board;
      played.push(action);
      const turn = game.act(action);
      turns.push(turn);
      deepStrictEqual(turn.steps.reduce(applyStep, before), turn.state.board);
      const expected = witness.following(turn.steps, () => naive.play(action));
      if (turn.steps.some(({ type }) => type === 'shuffle')) followShuffle(naive, rowsOf(game), action === 'shuffle');
      deepStrictEqual({ rounds: turn.rounds, cleared: turn.cleared, capped: turn.capped, score: turn.score }, expected);

      if (booster) ({ kernel, state } = positionAfter(level, played));
      else state = after(kernel, state, action);
      if (booster) checkPosition(kernel, state);
      const { rounds, cleared, capped } = kernel.lastTurn;
      if (!booster) deepStrictEqual({ rounds, cleared, capped, score: expected.score }, expected);
    }
  } catch (cause) {
    throw new Error(`after [${played.join(' ')}] in ${JSON.stringify(file)}\n${cause}`, { cause });
  }
}
