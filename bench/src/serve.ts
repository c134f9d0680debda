import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { type LevelFile, parseLevel } from '@gemfall/core';
import { createKernel } from '@gemfall/core/kernel';
import { PROGRAM } from './cli.js';
import { against, rounded, timed } from './measure.js';

const GAMES = 256;
const STEPS = 100;
const IDS = Array.from({ length: GAMES }, (_, game) => game);

// It cannot be won or run out of moves, so every game takes every step.
const LEVEL: LevelFile = {
  ...{ rules: 'modern', colors: 5, moves: 1000, goals: [{ type: 'score', count: 1e9 }] },
  board: ['_???????_', ...Array(5).fill('?????????'), '??DDDDD??', '?X?X?X?X?', '_???????_'],
  jelly: [...Array(5).fill('000000000'), ...Array(3).fill('121212121'), '000000000'],
};

/** The first legal action from a place that moves on with each step. */
function choose(mask: Uint8Array, step: number): number {
  const action = mask.indexOf(1, (37 * step) % 162);
  return action < 0 ? mask.indexOf(1) : action;
}

/** Both sides return the sum of the scores, which shows that they played the same games. */
function inProcess(): number {
  const kernel = createKernel(parseLevel(LEVEL));
  const observer = kernel.createObserver();
  const games = IDS.map((seed) => {
    const state = kernel.createState();
    kernel.start(state, seed);
    return { state, observation: observer.observe(state), mask: observer.legalMask(state) };
  });
  for (let step = 0; step < STEPS; step++) {
    for (const { state, observation, mask } of games) {
      kernel.play(state, observer.moveOf(choose(mask, step)), state);
      observer.observe(state, observation);
      observer.legalMask(state, mask);
    }
  }
  return games.reduce((sum, { state }) => sum + kernel.score(state), 0);
}

interface Stepped {
  readonly observations: string;
  readonly masks: string;
  readonly score: number[];
}

export async function benchServe(): Promise<void> {
  const server = spawn(process.execPath, [PROGRAM, 'serve'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  async function call<Result>(method: string, params: object): Promise<Result> {
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })}\n`);
    const { result, error } = JSON.parse((await lines.next()).value);
    if (error) throw new Error(error.message);
    return result;
  }
  const { actions: size } = await call<{ actions: number }>('load', { levels: [LEVEL] });

  async function served(): Promise<number> {
    let now = await call<Stepped>('reset', { games: IDS, seeds: IDS, observe: true });
    for (let step = 0; step < STEPS; step++) {
      const [, masks] = [now.observations, now.masks].map((text) => Buffer.from(text, 'base64'));
      const actions = IDS.map((game) => choose(masks.subarray(game * size, (game + 1) * size), step));
      now = await call<Stepped>('play', { games: IDS, actions, observe: true });
    }
    return now.score.reduce((sum, score) => sum + score, 0);
  }

  const [ownScore, ownSeconds] = await timed(3, inProcess);
  const [score, seconds] = await timed(3, served);
  server.stdin.end();
  if (score !== ownScore) throw new Error(`the two sides played other games: ${score} and ${ownScore} points`);
  console.table({
    [`9x9 with observations, ${GAMES} games a call`]: {
      'steps/s in process': rounded((GAMES * STEPS) / ownSeconds),
      'steps/s served': rounded((GAMES * STEPS) / seconds),
      ratio: against(ownSeconds / seconds, 0.1),
    },
  });
}
