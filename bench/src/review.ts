import { createGame, type PlayerView, parseLevel } from '@gemfall/core';
import { hint, review } from '@gemfall/solver';
import { rounded, square, timed } from './measure.js';

const MOVES = 25;
const HINTS = 30;

/** Every other move is careless, so the game lasts to its limit, as do most of those played on from it. */
export async function benchReview(): Promise<void> {
  const goals = [{ type: 'collect', color: 'red', count: 70 }] as const;
  const level = parseLevel(square(9, { rules: 'modern', seed: 1, moves: MOVES, goals: [...goals] }));
  const game = createGame(level);
  const views: PlayerView[] = [];
  while (game.state.status === 'playing') {
    views.push(game.view());
    game.play(views.length % 2 ? hint(game, { nodes: 200 }).move : game.state.legalMoves[0]);
  }
  const asked = Array.from({ length: HINTS }, (_, index) => views[index % views.length]);
  const [, hints] = await timed(1, () => asked.map((view) => hint(view)));

  const start = performance.now();
  let chart = Number.POSITIVE_INFINITY;
  const [{ total }, whole] = await timed(1, () =>
    review(level, {
      moves: game.state.moves,
      onProgress(soFar) {
        if (soFar.moves.length === soFar.total) chart = Math.min(chart, (performance.now() - start) / 1000);
      },
    }),
  );
  const inHints = (seconds: number): number => rounded((HINTS * seconds) / hints, 1);
  console.log(`Reviewing a game of ${total} moves on 9x9`);
  console.table({
    'The whole chart': {
      seconds: rounded(chart, 2),
      hints: inHints(chart),
      target: `${HINTS}${chart > hints ? ', MISSED' : ''}`,
    },
    'Every pass': { seconds: rounded(whole, 2), hints: inHints(whole) },
  });
}
