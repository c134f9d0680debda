import { setTimeout as sleep } from 'node:timers/promises';
import type { Board, Game } from '@gemfall/core';
import { drawState } from '../../output/board/state.js';
import { colors } from '../../output/colors.js';
import { print } from '../../output/streams.js';
import { plainText } from '../../output/text.js';
import { drawScenes, whyLost } from '../../output/turn.js';
import type { Reply } from './session.js';

const ROUND_MS = 350;
const MAX_ANIMATION_MS = 2000;
const HOME_AND_CLEAR = '\x1b[H\x1b[J';

function verdict({ level, state }: Game): string[] {
  if (state.status === 'playing') return [];
  const stars = level.stars.filter((score) => state.score >= score).length;
  const rating = level.stars.length > 0 ? ` ${'★'.repeat(stars)}${'☆'.repeat(level.stars.length - stars)}` : '';
  const headline = state.status === 'won' ? colors.green(`You won!${rating}`) : colors.yellow(whyLost(state));
  return [`${headline} You can undo, restart, save or quit.`];
}

/** A live screen is redrawn in place and shows each round; any other only ever grows. */
export async function show(game: Game, reply: Reply, isLive: boolean, before: Board): Promise<void> {
  const { level, state } = game;
  const seed = level.reseed ? colors.dim(`  seed ${level.seed}`) : '';
  const title = `${isLive ? HOME_AND_CLEAR : ''}${colors.bold(plainText(level.name || 'Gemfall'))}${seed}`;
  const scenes = isLive && reply.turn ? drawScenes(level, before, reply.turn) : [];
  for (const { board, events } of scenes) {
    print([title, ...board, '', ...events].join('\n'));
    await sleep(Math.min(ROUND_MS, MAX_ANIMATION_MS / scenes.length));
  }
  print([title, ...drawState(level, state, reply.marked), '', ...reply.lines, ...verdict(game)].join('\n'));
}
