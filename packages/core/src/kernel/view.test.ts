import { describe, expect, it } from 'vitest';
import { createGame, type Plugin, parseLevel } from '../index.js';
import { type FullView, openView } from '../internal.js';
import { filled, gameOn, rowsOf } from '../testing/boards.js';
import { randomWalk, summaryOf } from '../testing/explore.js';
import { forAll } from '../testing/property.js';
import { MECHANICS, recipes } from '../testing/random-level.js';
import { after, movesOf } from '../testing/simulate.js';

function sampled(view: FullView, seed: number) {
  const state = view.kernel.createState();
  view.sample(view.state, seed, state);
  return state;
}

/** All that a hint could learn: the raw state, the level, and what each move does, as it is and in two samples. */
function learn(view: FullView) {
  const { kernel, state, hidden } = view;
  const futures = [state, sampled(view, 1), sampled(view, 2)].map((from) =>
    movesOf(kernel, from).map((move) => summaryOf(kernel, after(kernel, from, move))),
  );
  return { state, hidden, level: kernel.level, futures };
}

const BOARD = ['G Y P G', 'R R B R'];
// biome-ignore lint/suspicious/noThenProperty: the file format's key
const THEN_RANDOM = { then: 'random' };

describe('a player’s view', () => {
  it('is the same whatever the seed', () => {
    const board = rowsOf(gameOn(filled(6, 6)));
    const [first, second] = [1, 2 ** 40].map((seed) => createGame(parseLevel({ board, seed })));
    expect(first.preview(first.state.legalMoves[0])).not.toEqual(second.preview(first.state.legalMoves[0]));
    expect(learn(openView(first.view()))).toEqual(learn(openView(second.view())));
  });

  it.each([0, 1])('is the same whatever lies behind %i visible pieces, and however many', (visible) => {
    const viewOf = (queues: string[]) => openView(gameOn(BOARD, { refill: { queues, visible } }).view());
    expect(learn(viewOf(['GBB', 'GRY', 'GYYRB', 'YY']))).toEqual(learn(viewOf(['GW', 'GPPOC', 'GB', 'YBR'])));
  });

  it('is the same whatever a hidden source remembers', () => {
    const viewOf = (secret: number) => {
      const source = {
        memory: [secret],
        hidden: true,
        next: (memory: Int32Array) => memory[0]++ % 7,
        guess: (memory: Int32Array, random: () => number) => memory.fill(7 * random()),
      };
      const plugin: Plugin = { name: 'deck', refills: { deck: () => source } };
      return openView(gameOn(BOARD, { refill: { source: 'deck' } }, [plugin]).view());
    };
    const [first, second] = [viewOf(1), viewOf(4)].map((view) => ({ ...learn(view), level: null }));
    expect(first).toEqual(second);
  });

  it('samples different futures that all keep the visible pieces', () => {
    const view = openView(
      gameOn(BOARD, {
        refill: { queues: ['WB', 'CB', '', ''], visible: 1, ...THEN_RANDOM },
        rules: { maxCascades: 1, shuffle: false },
      }).view(),
    );
    const tops = Array.from(
      { length: 20 },
      (_, seed) => view.kernel.rows(after(view.kernel, sampled(view, seed), 'c2-d2'))[0],
    );
    expect(new Set(tops).size).toBeGreaterThan(3);
    expect(tops.filter((row) => !/^W C \w G$/.test(row))).toEqual([]);
  });

  it('leaves cells empty, without chance, where something hidden would enter', () => {
    const view = openView(gameOn(BOARD, { refill: { queues: ['WB', '', '', ''], visible: 1, ...THEN_RANDOM } }).view());
    const state = view.kernel.createState();
    view.withoutChance(view.state, state);
    expect(view.kernel.rows(after(view.kernel, state, 'c2-d2'))).toEqual(['W . . G', 'G Y P B']);
  });

  it('shows the real position, and the real future when it says that nothing is hidden', () => {
    const verdicts = new Set();
    // A view promises the real future only up to the win, since chance plays the finale.
    const maybe = MECHANICS.filter((mechanic) => mechanic !== 'queues' && mechanic !== 'finale');
    forAll(recipes({ side: [3, 6], colors: [3, 5], maybe }), 80, (recipe) => {
      const [kernel, states] = randomWalk(recipe, 2);
      const viewer = kernel.createViewer();
      for (const state of states) {
        const view = viewer(state);
        verdicts.add(view.hidden);
        expect(summaryOf(view.kernel, view.state)).toBe(summaryOf(kernel, state));
        expect(movesOf(view.kernel, view.state)).toEqual(movesOf(kernel, state));
        for (const move of view.hidden ? [] : movesOf(kernel, state).slice(0, 3)) {
          expect(summaryOf(view.kernel, after(view.kernel, view.state, move))).toBe(
            summaryOf(kernel, after(kernel, state, move)),
          );
        }
      }
    });
    expect(verdicts.size).toBe(2);
  });

  it('hides nothing once the rest of every queue is in sight', () => {
    const game = gameOn(['G G Y G', 'R R B R'], { refill: { queues: ['WC', 'O', '', ''], visible: 1 } });
    expect(game.view().hidden).toBe(true);
    game.play('c1-d1');
    const { kernel, state, hidden } = openView(game.view());
    game.play('c2-d2');
    expect([hidden, kernel.rows(after(kernel, state, 'c2-d2'))]).toEqual([false, rowsOf(game)]);
  });
});
