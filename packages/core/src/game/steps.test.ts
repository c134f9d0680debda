import { deepStrictEqual, ok } from 'node:assert';
import { describe, expect, it } from 'vitest';
import {
  applyStep,
  type Board,
  createGame,
  makePosition,
  type PlacedPiece,
  type Placement,
  type Position,
  parseLevel,
  type Step,
  type Turn,
} from '../index.js';
import { gameOn, stepsOf } from '../testing/boards.js';
import { Dice } from '../testing/dice.js';
import { forAll } from '../testing/property.js';
import { buildLevel, recipes } from '../testing/random-level.js';

function forRandomGames(check: (opening: Board, turns: Turn[]) => void) {
  forAll(recipes({ side: [3, 8], colors: [3, 6] }), 40, (recipe) => {
    const game = createGame(parseLevel(buildLevel(recipe)));
    const opening = game.state.board;
    const dice = new Dice(recipe.seed);
    const turns = [];
    while (turns.length < 4 && game.state.status === 'playing') turns.push(game.play(dice.pick(game.state.legalMoves)));
    check(opening, turns);
  });
}

const isDeepFrozen = (value: unknown): boolean =>
  typeof value !== 'object' || value === null || (Object.isFrozen(value) && Object.values(value).every(isDeepFrozen));

const fillsCell = (placement: Placement): boolean => 'piece' in placement || 'blocker' in placement;

function piecesOf(step: Step): readonly PlacedPiece[] {
  if (step.type === 'put') return step.placed.filter((placement) => 'piece' in placement);
  return 'pieces' in step ? step.pieces : 'piece' in step && step.piece ? [{ piece: step.piece, at: step.at }] : [];
}

const names = (cells: readonly Position[]) => cells.map(makePosition).join(' ');

describe('the steps of any game', () => {
  it('rebuild the board, score and count on their own', () => {
    forRandomGames((opening, turns) => {
      let board = opening;
      for (const turn of turns) {
        board = turn.steps.reduce(applyStep, board);
        deepStrictEqual(board, turn.state.board);
        const clears = stepsOf(turn, 'clear');
        expect(clears).toHaveLength(turn.rounds);
        expect([...clears, ...stepsOf(turn, 'finale')].reduce((sum, { points }) => sum + points, 0)).toBe(turn.score);
        expect(clears.flatMap(({ pieces }) => pieces)).toHaveLength(turn.cleared);
      }
    });
  });

  it('follow each piece by one id from its first cell to its last', () => {
    forRandomGames((opening, turns) => {
      let board = opening;
      const pieceAt = ({ row, column }: Position) => board[row][column]?.piece;
      const piecesOnBoard = () => board.flat().flatMap((cell) => cell?.piece ?? []);
      const used = new Set(piecesOnBoard().map(({ id }) => id));
      let count = piecesOnBoard().length;
      expect(used.size).toBe(count);
      for (const step of turns.flatMap(({ steps }) => steps)) {
        const placed = piecesOf(step);
        const isNew = ['spawn', 'create', 'spread', 'put'].includes(step.type);
        const replacesGems = step.type === 'spread' || (step.type === 'put' && step.action === 'put');
        for (const { piece, at } of placed) {
          if (step.type === 'tick' || step.type === 'transform') deepStrictEqual(pieceAt(at)?.id, piece.id);
          else if (replacesGems) deepStrictEqual(pieceAt(at)?.kind, 'gem');
          else deepStrictEqual(pieceAt(at), isNew ? null : piece);
          ok(used.has(piece.id) !== isNew, 'a new piece needs a new id');
          used.add(piece.id);
        }
        if ('moves' in step && step.type !== 'shift' && step.type !== 'finale')
          for (const { id, from } of step.moves) deepStrictEqual(pieceAt(from)?.id, id);
        count += placed.length * (isNew ? 1 : step.type === 'clear' || step.type === 'deliver' ? -1 : 0);
        if (replacesGems) count -= step.type === 'put' ? step.placed.filter(fillsCell).length : 1;
        if (step.type === 'hit')
          count -= step.hits.filter(
            ({ blocker, at, left }) => left === 0 && pieceAt(at)?.blocker?.name === blocker,
          ).length;
        board = applyStep(board, step);
        deepStrictEqual(piecesOnBoard().length, count);
      }
    });
  });

  it('are frozen, survive JSON and come in the documented order', () => {
    const settling = '((fall|spawn|slide|deliver) )*';
    const firing = '(burst )*(combo )?(fire |seek |launch )*';
    const rounds = `((match )?${firing}(hit )?(paint )?clear (create )*(put )*${settling})*`;
    const endOfMove = `(shift ${settling}${rounds})?(spread )*(put )*(tick )?`;
    const order = new RegExp(
      `^(swap|tap) ${settling}${rounds}${endOfMove}(shuffle |finale (transform )?${rounds})?end$`,
    );
    forRandomGames((_, turns) => {
      for (const turn of turns) {
        ok(isDeepFrozen(turn));
        deepStrictEqual(JSON.parse(JSON.stringify(turn.steps)), turn.steps);
        expect(turn.steps.map(({ type }) => type).join(' ')).toMatch(order);
      }
    });
  });
});

describe('steps', () => {
  const firings = (turn: Turn) =>
    stepsOf(turn, 'fire').map(({ special, at, cause }) => `${special} ${makePosition(at)} ${cause}`);

  it('fire rainbows, then bombs, then lasers, in reading order, as each is reached', () => {
    const turn = gameOn(['W- P  O- P  O', 'G  Y| G  Y  *', 'R| R+ B  R  C']).play('c3-d3');
    expect(firings(turn)).toEqual([
      'bomb b3 match',
      'columnLaser b2 blast',
      'columnLaser a3 match',
      'rowLaser a1 blast',
      'rowLaser c1 blast',
    ]);
    expect(firings(gameOn(['G  Y  G Y P  O', 'R- R| B R C+ *']).play('c2-d2'))).toEqual([
      'rowLaser a2 match',
      'rainbow f2 blast',
      'bomb e2 blast',
      'columnLaser b2 match',
    ]);
  });

  it('give each firing its area, without holes', () => {
    const turn = gameOn(['G _ G Y', 'R R+ B R']).play('c2-d2');
    expect(names(stepsOf(turn, 'fire')[0].area)).toBe('a1 c1 a2 b2 c2');
  });

  it('show the gems that a rainbow combo turns into its partner', () => {
    const turn = gameOn(['R B G Y', '* R| Y R']).play('a2-b2');
    expect(firings(turn)).toEqual(['columnLaser a1 combo', 'columnLaser a2 combo', 'columnLaser d2 combo']);
    expect(stepsOf(turn, 'fire').map(({ piece }) => piece.kind)).toEqual(['gem', 'special', 'gem']);
  });

  it('name the blockers hit and what is left of them', () => {
    const turn = gameOn(['X3 X G Y', 'R R B R'], { locks: ['0000', '1000'], jelly: ['0000', '1200'] }).play('c2-d2');
    const hits = stepsOf(turn, 'hit')[0].hits.map(({ blocker, at, left }) => `${blocker} ${makePosition(at)} ${left}`);
    expect(hits).toEqual(['crate a1 2', 'crate b1 0', 'lock a2 0', 'jelly b2 1']);
  });

  it('give all the hits of a round as one, before its paint', () => {
    const rules = { blockers: { gate: { place: 'fixed', opensBy: { type: 'break', blocker: 'crate' } } } };
    const turn = gameOn(['X G Y gate', 'R R B R'], { rules, paint: ['0000', '1000'] }).play('c2-d2');
    expect(turn.steps.map(({ type }) => type).join(' ')).toMatch(/^swap match hit paint clear /);
    expect(stepsOf(turn, 'hit')[0].hits.map(({ blocker }) => blocker)).toEqual(['crate', 'gate']);
  });

  it('line new pieces up above the top cell of their column', () => {
    const turn = gameOn(['_ G', 'R Y', 'R G', 'B R'], { refill: { queues: ['GYP', ''] } }).play('a4-b4');
    const spawned = stepsOf(turn, 'spawn')[0].pieces.map(({ piece, from, at }) => [piece.color, from.row, at.row]);
    expect(spawned).toEqual([
      ['green', 0, 3],
      ['yellow', -1, 2],
      ['purple', -2, 1],
    ]);
  });
});
