import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Board, createGame, edgesOn, groupsOn, makeMove, type Obstacle, parseLevel, parseMove } from '../index.js';
import { createKernel, openView } from '../internal.js';
import { buildLevel, recipes } from '../testing/random-level.js';

/** Every number that is not 0, worked out from the board that a game shows. */
function expected(board: Board, hides: (cover: string) => boolean | undefined) {
  return board.flat().map((cell) => {
    if (!cell) return { hole: 1 };
    const { piece, covers = [], jelly, painted } = cell;
    const stack = piece?.coat ? [piece.coat, ...covers] : covers;
    const layersOf = (thing?: Obstacle) => thing?.group?.layers ?? thing?.layers;
    const blocker = cell.blocker ?? piece?.blocker;
    const entries = [
      ['empty', !piece && !blocker],
      [piece?.color, piece?.color && !stack.some(({ name }) => hides(name))],
      [piece?.kind, piece?.kind === 'ingredient' || piece?.kind === 'litBomb'],
      [`special:${piece?.special}`, !!piece?.special],
      [`blocker:${blocker?.name}`, layersOf(blocker)],
      ...stack.map((each) => [`blocker:${each.name}`, layersOf(each)]),
      ...Object.entries({ countdown: piece?.countdown, jelly, paint: painted }),
    ];
    return Object.fromEntries(entries.filter(([, value]) => value).map(([name, value]) => [name, Number(value)]));
  });
}

it('observes what a game shows, and masks its legal moves, in both builds', () => {
  const property = fc.property(recipes({ side: [4, 7], colors: [4, 6] }), (recipe) => {
    const game = createGame(parseLevel(buildLevel(recipe)));
    if (game.state.status === 'playing') game.play(game.state.legalMoves[0]);
    const { board, legalMoves, movesLeft, score, goals, patience = {} } = game.state;
    for (const build of ['javascript', 'webassembly'] as const) {
      const { kernel, state } = openView(game.view(), { build });
      const observer = kernel.createObserver();
      const seen = observer.observe(state);
      const cells = recipe.width * recipe.height;
      const found = board.flat().map((_, cell) => {
        const entries = observer.layers.map((name, layer) => [name, seen[layer * cells + cell]]);
        return Object.fromEntries(entries.filter(([name, value]) => value && name !== 'target'));
      });
      const wanted = expected(board, (name) => game.level.rules.blockers[name].hides);
      for (const { from, to, blocker, layers } of edgesOn(board))
        wanted[from.row * recipe.width + from.column][`${to.row > from.row ? 'below' : 'blocker'}:${blocker}`] = layers;
      expect(found).toEqual(wanted);
      const colorsLeft = game.level.groups.flatMap(({ colors }, index) => {
        const left = groupsOn(board).find((group) => group.index === index)?.colors ?? [];
        return [...new Set(colors)].map((color) => left.filter((each) => each === color).length);
      });
      const extras = [
        movesLeft ?? -1,
        score,
        ...goals.map(({ left }) => left),
        ...Object.values(patience),
        ...colorsLeft,
      ];
      expect([...seen.slice(observer.layers.length * cells)]).toEqual(extras);
      const actions = [...observer.legalMask(state)].flatMap((isLegal, action) => (isLegal ? action : []));
      const named = actions.map((action) => makeMove(kernel.swapOf(observer.moveOf(action))));
      expect(named.sort()).toEqual([...legalMoves].sort());
    }
  });
  fc.assert(property, { numRuns: 60, seed: 1, endOnFailure: true });
});

it('keeps its numbering', () => {
  const kernel = createKernel(parseLevel({ board: ['RBG', 'BGR'], goals: [{ type: 'clear', color: 'red' }] }));
  const observer = kernel.createObserver();
  const actions = ['b1-c1', 'b1-b2', 'b2-a2', 'b2-b1', 'c2'].map((move) =>
    observer.actionOf(kernel.moveOf(parseMove(move))),
  );
  expect(actions).toEqual([1, 7, 16, 22, 29]);
  expect(actions.map((action) => observer.actionOf(observer.moveOf(action)))).toEqual(actions);
  expect(observer.layers.slice(7, 17).join()).toMatch(
    /^\w+,hole,empty,ingredient,litBomb,countdown,jelly,paint,target,special:rowLaser$/,
  );
  expect(() => observer.moveOf(30)).toThrow('a whole number below 30');
});
