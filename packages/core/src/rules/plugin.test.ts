import { describe, expect, it } from 'vitest';
import { type CustomGoal, GemfallError, loadGame, type Plugin, type RefillSource } from '../index.js';
import { filled, gameOn, rowsOf } from '../testing/boards.js';
import { packed } from '../testing/explore.js';
import { after, startKernel } from '../testing/simulate.js';

const BOARD = ['G G Y G', 'R R B R'];

const withGoal = (goal: CustomGoal, board = BOARD, settings = {}) =>
  gameOn(board, { goals: [{ type: 'mine' }], ...settings }, [{ name: 'test', goals: { mine: () => goal } }]);

const withSource = (source: Partial<RefillSource>, board = BOARD, settings = {}) =>
  gameOn(board, { refill: { source: 'mine' }, ...settings }, [
    { name: 'test', refills: { mine: () => ({ memory: [], hidden: false, next: () => -1, ...source }) } },
  ]);

describe('a plugin’s goal', () => {
  it('counts up from the pieces cleared, given in reading order', () => {
    const seen: unknown[] = [];
    const goal: CustomGoal = {
      label: 'specials',
      target: 1,
      gain({ round, count, cells, colors, specialAt }) {
        const specials = Array.from({ length: count }, (_, index) => specialAt(index));
        seen.push([round, [...cells.slice(0, count)], [...colors.slice(0, count)], specials]);
        return specials.filter(Boolean).length;
      },
    };
    const game = withGoal(goal, ['G * Y G', 'R R| B R']);
    expect(game.state.goals).toEqual([{ type: 'custom', color: null, label: 'specials', target: 1, left: 1 }]);
    expect(game.play('c2-d2').state).toMatchObject({ status: 'won', goals: [{ left: 0 }] });
    expect(seen).toEqual([[1, [1, 4, 5, 6], [-1, 0, 0, 0], ['rainbow', null, 'columnLaser', null]]]);
  });

  it('gains nothing from a run in the drawing', () => {
    const game = withGoal({ label: 'gems', target: 3, gain: ({ count }) => count }, ['R R R']);
    expect(game.state.goals[0].left).toBe(3);
  });

  it('can be read off the board', () => {
    const game = withGoal({ label: 'a green corner', left: (board) => Number(board.colorAt(4) !== 2) });
    expect(['c1-d1', 'c2-d2'].map((move) => game.preview(move).state.status)).toEqual(['playing', 'won']);
  });

  it.each([undefined, Number.NaN])('is never won by answering %s', (answer) => {
    expect(() => withGoal({ label: 'broken', left: () => answer as number })).toThrow(GemfallError);
  });

  it.each([0.5, -1, undefined])('is stopped when it gains %s, which would make it look unwinnable', (gain) => {
    const game = withGoal({ label: 'broken', target: 1, gain: () => gain as number });
    expect(() => game.play('c2-d2')).toThrow(`gain function gave ${gain}; expected a whole number from 0`);
  });

  it('is met by a gain beyond 32 bits', () => {
    expect(withGoal({ label: 'huge', target: 5, gain: () => 2 ** 32 }).play('c2-d2').state.status).toBe('won');
  });

  it('gets its options and the board’s size, and may refuse them', () => {
    const plugin: Plugin = {
      name: 'rows',
      goals: {
        rows({ count }, { width }) {
          if (typeof count !== 'number') throw new Error('count must be a number');
          return { label: 'gems', target: count * width, gain: (cleared) => cleared.count };
        },
      },
    };
    const game = gameOn(BOARD, { goals: [{ type: 'rows', count: 2 }] }, [plugin]);
    game.play('c2-d2');
    expect(loadGame(game.save(), { plugins: [plugin] }).state.goals).toMatchObject([{ target: 8, left: 5 }]);
    expect(() => gameOn(BOARD, { goals: [{ type: 'rows' }] }, [plugin])).toThrow(
      new GemfallError('invalid-level', 'goals[1]: count must be a number'),
    );
  });
});

describe('a plugin’s refill source', () => {
  const counter: Partial<RefillSource> = {
    memory: [4],
    next: (memory) => memory[0]++ % 8,
    upcoming: (memory) => [memory[0] % 8],
  };

  it('keeps its memory in the state, so undo, preview and tables see it', () => {
    const game = withSource(counter);
    game.preview('c1-d1');
    game.play('c2-d2');
    expect([rowsOf(game)[0], game.state.queues[0].next[0].color]).toEqual(['P O W G', 'cyan']);
    game.undo();
    game.play('c1-d1');
    expect(rowsOf(game)[0]).toBe('P O W Y');
    const packWith = (word: number) => packed(...startKernel(withSource({ memory: [word] }).level));
    expect(packWith(-1)).not.toBe(packWith(2 ** 31 - 1));
  });

  it('sees what was cleared before it is asked for more', () => {
    const game = withSource({
      memory: [0, 0, 0, 0],
      onCleared(memory, { count, cells }) {
        for (let index = 0; index < count; index++) memory[cells[index] % 4] = cells[index];
      },
      next: (memory, column) => memory[column],
    });
    game.play('c2-d2');
    expect(rowsOf(game)[0]).toBe('P O W G');
  });

  it('leaves a cell empty with -1', () => {
    const game = withSource({ next: (_, column) => (column === 1 ? 7 : -1) });
    game.play('c2-d2');
    expect(rowsOf(game)[0]).toBe('. C . G');
  });

  it('draws what the random refill would have given', () => {
    const settings = { seed: 9, rules: { shuffle: true } };
    const board = filled(6, 6).map((row) => row.join(' '));
    const games = [
      withSource({ hidden: true, next: (_, __, draw) => draw() }, board, settings),
      gameOn(board, { ...settings, refill: 'random' }),
    ];
    for (let played = 0; played < 10; played++) for (const game of games) game.play(game.state.legalMoves[0]);
    expect(games[0].state).toEqual(games[1].state);
  });

  it.each([
    [{ next: () => 8 }, 'gave 8'],
    [{ next: () => undefined as never }, 'gave undefined'],
    [{ next: (_, __, draw) => draw() }, 'must set hidden: true'],
    [{ hidden: true, memory: [1] }, 'needs a guess function'],
    [{ memory: Array(4097).fill(0) }, 'more than 4096 words'],
  ] as [Partial<RefillSource>, string][])('is stopped when it breaks its promises (%#)', (source, cause) => {
    expect(() => withSource(source).play('c2-d2')).toThrow(cause);
  });

  it('turns off the pruning that it could make unsound', () => {
    const settings = { rules: 'plain', goals: [{ type: 'collect', color: 'cyan', count: 3 }] };
    const [kernel, state] = startKernel(withSource(counter, ['R R B R G R B R R'], settings).level);
    const moves = kernel.createMoveList();
    const footprints = ['c1-d1', 'f1-g1'].map((move) => after(kernel, state, move) && kernel.lastTurn.footprint);
    expect(kernel.createDeadEndTest()?.(state) ?? false).toBe(false);
    expect(kernel.dropMirroredMoves(state, moves, kernel.listMoves(state, moves))).toBe(2);
    expect(kernel.commutes(footprints[0], footprints[1])).toBe(false);
  });
});

describe('a plugin that throws in the middle of a move', () => {
  it.each(['onCleared', 'next', 'gain'])('from %s leaves this game and others unharmed', (hook) => {
    let isBroken = true;
    const run = (name: string) => {
      if (isBroken && name === hook) throw new Error('plugin fault');
      return -1;
    };
    const start = () =>
      hook === 'gain'
        ? withGoal({ label: 'never', target: 1, gain: () => Math.max(0, run('gain')) })
        : withSource({ next: () => run('next'), onCleared: () => run('onCleared') });
    const game = start();
    const { state } = game;
    const bystander = gameOn(BOARD);
    const expected = bystander.preview('c1-d1');
    expect(() => game.play('c2-d2')).toThrow('plugin fault');
    expect(game.state).toBe(state);
    expect(bystander.play('c1-d1')).toEqual(expected);
    isBroken = false;
    expect(game.play('c1-d1')).toEqual(start().play('c1-d1'));
  });
});

it('refuses a move during which a plugin used another game', () => {
  const game = withSource({ onCleared: () => void gameOn(BOARD) });
  const { state } = game;
  expect(() => game.play('c2-d2')).toThrow('cannot use a game or kernel during a move');
  expect(game.state).toBe(state);
});
