import {
  applyStep,
  type Board,
  createGame,
  edgesOn,
  type Game,
  GemfallError,
  groupsOn,
  type Level,
  parseLevel,
  type Step,
  type Turn,
} from '@gemfall/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  buildLevel,
  CLASSIC_MECHANICS,
  MECHANICS,
  MODERN_MECHANICS,
  recipes,
} from '../../../core/src/testing/random-level.js';
import { hint, type Reason } from '../index.js';

const EFFORT = Number(process.env.GEMFALL_TEST_EFFORT ?? 1);
const SHAPE_TESTS = {
  five: ({ runs }) => runs.some((run) => run.length >= 5),
  four: ({ runs }) => runs.some((run) => run.length >= 4),
  tee: ({ runs }) => runs.length > 1,
  ell: ({ runs }) => runs.length > 1,
};

const ofType = <Type extends Step['type']>(steps: readonly Step[], type: Type) =>
  steps.filter((step): step is Extract<Step, { type: Type }> => step.type === type);

function layersOn(board: Board, name: string): number {
  const things = board
    .flat()
    .flatMap((cell) => [cell?.blocker, cell?.piece?.blocker, cell?.piece?.coat, ...(cell?.covers ?? [])]);
  return [
    ...things.filter((thing) => thing?.name === name && !thing.group),
    ...[...groupsOn(board), ...edgesOn(board)].filter(({ blocker }) => blocker === name),
  ].reduce((sum, { layers }) => sum + layers, 0);
}

/** One hit can take several layers from a group or by an opener, and takes none from what is endless. */
function layersLost(opening: Board, steps: readonly Step[], name: string): number {
  let [board, lost] = [opening, 0];
  for (const step of steps) {
    const next = applyStep(board, step);
    const hits = step.type === 'hit' ? step.hits.filter(({ blocker }) => blocker === name) : [];
    if (hits.length > 0) lost += Math.max(hits.length, layersOn(board, name) - layersOn(next, name));
    board = next;
  }
  return lost;
}

/** Judges a reason by the steps of a real turn, which hints never read. */
function cameTrue(reason: Reason, turn: Turn, game: Game, before: Board): boolean {
  const finale = turn.steps.findIndex(({ type }) => type === 'finale');
  const steps = finale < 0 ? turn.steps : turn.steps.slice(0, finale);
  const cleared = ofType(steps, 'clear').flatMap(({ pieces }) => pieces.map(({ piece }) => piece));
  const hitsOn = (name: string) => ofType(steps, 'hit').flatMap(({ hits }) => hits.filter((h) => h.blocker === name));
  const isNamed = (name: string, special?: string | null) => special?.replace(/^(row|column)Laser$/, 'laser') === name;
  switch (reason.type) {
    case 'wins':
      return reason.moves > 1 || turn.state.status === 'won';
    case 'combo':
      return ofType(steps, 'combo').length > 0;
    case 'makes':
      return (
        ofType(steps, 'create').filter(({ piece }) => isNamed(reason.special, piece.special)).length >= reason.count
      );
    case 'fires':
      return ofType(steps, 'fire').filter(({ special }) => isNamed(reason.special, special)).length >= reason.count;
    case 'collects':
      return cleared.filter(({ color }) => color === reason.color).length >= reason.count;
    case 'jelly':
      return hitsOn('jelly').length >= reason.count;
    case 'takes':
      return cleared.filter(({ special }) => special === reason.special).length >= reason.count;
    case 'hits':
    case 'opens':
      return layersLost(before, steps, reason.blocker) >= reason.count;
    case 'destroys':
      return hitsOn(reason.blocker).filter(({ left }) => left === 0).length >= reason.count;
    case 'delivers':
      return ofType(steps, 'deliver').flatMap(({ pieces }) => pieces).length >= reason.count;
    case 'defuses':
      return cleared.filter(({ countdown }) => countdown !== undefined).length >= reason.count;
    case 'paints':
      return ofType(steps, 'paint').flatMap(({ cells }) => cells).length >= reason.count;
    case 'cascade':
      return ofType(steps, 'clear').length >= reason.count;
    case 'clears':
      return cleared.length >= reason.count;
    case 'lowers': {
      const places = (board: Board) => `${board.flat().map((cell) => cell?.piece?.kind === 'ingredient')}`;
      return places(before) !== places(turn.state.board) || ofType(steps, 'deliver').length > 0;
    }
    case 'sets-up':
      return turn.state.legalMoves.some((move) =>
        ofType(game.preview(move).steps, 'match')[0]?.matches.some(SHAPE_TESTS[reason.shape]),
      );
  }
}

function dealt(level: Level, seed: number): Game | null {
  try {
    return createGame(level, { seed });
  } catch (error) {
    if (error instanceof GemfallError) return null;
    throw error;
  }
}

describe.each([
  ['classic', CLASSIC_MECHANICS, ['wins', 'combo', 'makes', 'fires', 'collects', 'jelly', 'hits', 'cascade', 'clears']],
  ['modern', [...CLASSIC_MECHANICS, ...MODERN_MECHANICS], ['hits', 'defuses', 'paints']],
  ['obstacle', MECHANICS, ['hits', 'takes', 'opens', 'destroys']],
])('on random %s levels', (_, maybe, wanted) => {
  it(
    'every fact comes true in the real game, and what is likely mostly does',
    () => {
      const facts = new Set<string>();
      const likely: boolean[] = [];
      const levels = recipes({ side: [4, 8], colors: [4, 6], maybe, always: ['goals'] });
      const property = fc.property(levels, (recipe) => {
        const level = parseLevel(buildLevel(recipe));
        const game = dealt(level, recipe.seed);
        for (let moves = 0; moves < 4 && game?.state.status === 'playing'; moves++) {
          const found = hint(game, { nodes: 60, seed: moves });
          for (const { move, reasons } of [found, ...found.alternatives]) {
            const before = game.state.board;
            const turn = game.play(move);
            for (const reason of reasons) {
              const isTrue = cameTrue(reason, turn, game, before);
              if (reason.likely) likely.push(isTrue);
              else expect(isTrue, `after ${turn.state.moves}: ${JSON.stringify(reason)}`).toBe(true);
              if (!reason.likely) facts.add(reason.type);
            }
            game.undo();
          }
          if (found.line.length > 0)
            expect(createGame(game.level, { moves: [...game.state.moves, ...found.line] }).state.status).toBe('won');
          game.play(found.move);
        }
      });
      fc.assert(property, {
        numRuns: 70 * EFFORT,
        seed: Number(process.env.GEMFALL_TEST_SEED ?? 1),
        endOnFailure: true,
      });
      expect([...facts]).toEqual(expect.arrayContaining(wanted));
      expect(likely.length).toBeGreaterThan(50);
      expect(likely.filter(Boolean).length / likely.length).toBeGreaterThan(0.85);
    },
    240_000 * EFFORT,
  );
});

describe('a reason', () => {
  const reasonOf = (file: object, move: string) =>
    hint(createGame(parseLevel(file)), { nodes: 50, only: [move] }).reason;
  const withIngredient = { board: ['G I Y B', 'R R B R'], moves: 1, goals: [{ type: 'ingredients' }] };

  it('is hedged if it depends on how the board settles, unless nothing is hidden', () => {
    expect(reasonOf(withIngredient, 'c2-d2')).toBe('clears 3 gems, probably delivers an ingredient');
    expect(reasonOf({ ...withIngredient, refill: 'none' }, 'c2-d2')).toBe(
      'wins the level, delivers an ingredient, clears 3 gems',
    );
  });

  it('promises a win under hidden refills only if no refill can undo it', () => {
    const board = ['G B Y B', 'R R B R'];
    const goals = (goal: object) => ({ board, moves: 5, goals: [{ color: 'red', ...goal }] });
    expect(reasonOf(goals({ type: 'collect', count: 3 }), 'c2-d2')).toBe(
      'wins the level, collects 3 red gems, clears 3 gems',
    );
    expect(reasonOf(goals({ type: 'clear' }), 'c2-d2')).toBe('clears 3 gems');
  });

  it('promises no paint win where a later round could take a lasting cover away with its group', () => {
    const file = {
      rules: { blockers: { lid: { place: 'cover' } } },
      board: ['R R B R', 'X3 X _ _'],
      covers: { lid: ['0000', '0100'] },
      paint: ['1001', '1000'],
      moves: 5,
      goals: [{ type: 'paint' }],
    };
    const grouped = { ...file, board: ['R R B R', 'X X _ _'], groups: [{ blocker: 'crate', at: 'a2:b2', layers: 2 }] };
    expect(reasonOf(file, 'c1-d1')).toMatch(/^wins the level/);
    expect(reasonOf(grouped, 'c1-d1')).not.toMatch(/wins/);
    const refill = { queues: ['G', 'G', 'G', ''] };
    expect(createGame(parseLevel({ ...grouped, refill })).play('c1-d1').state.goals[0].left).toBe(1);
  });

  it('leaves the finale out, and names what a goal wants first', () => {
    const file = {
      rules: 'modern',
      board: ['M D Y B', 'R R B R'],
      moves: 20,
      goals: [
        { type: 'break', blocker: 'barrel' },
        { type: 'score', count: 10 },
      ],
    };
    const { reasons } = hint(createGame(parseLevel(file)), { nodes: 50, only: ['c2-d2'] });
    expect(reasons).toEqual([
      { type: 'hits', blocker: 'barrel', count: 1 },
      { type: 'hits', blocker: 'moss', count: 1 },
      { type: 'clears', count: 3 },
    ]);
  });
});
