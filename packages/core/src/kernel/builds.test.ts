import { describe, expect, it } from 'vitest';
import { boardRows, createGame, type Level, parseLevel } from '../index.js';
import { type AppraisalWeights, type BuildName, createKernel, openView, positionAfter } from '../internal.js';
import { filled } from '../testing/boards.js';
import { packed } from '../testing/explore.js';
import { forAll } from '../testing/property.js';
import { buildLevel, CLASSIC_MECHANICS, MODERN_MECHANICS, recipes } from '../testing/random-level.js';
import { after, movesOf } from '../testing/simulate.js';
import { SURVEY_KEYS } from './guesses/survey.js';

const OTHERS = 'point win cleared luck countdown growth four five cross discount breadth'.split(' ');
const weights = {
  ...Object.fromEntries([...SURVEY_KEYS, ...OTHERS].map((name, index) => [name, 1 / (3 + index)])),
  goals: [0.3, 0.7, 1.1],
} as AppraisalWeights;

/** Everything that a kernel computes along a few moves. */
function transcript(level: Level, build: BuildName, moveCount: number) {
  const kernel = createKernel(level, { build });
  expect(kernel.build).toBe(build);
  const appraiser = kernel.createAppraiser(weights);
  const state = kernel.createState();
  const tally = { movesPlayed: 0, legalMoves: 0, cleared: 0, rounds: 0, shuffles: 0, nodes: 0 };
  const notes: unknown[] = [];
  kernel.start(state);
  for (let turn = 0; turn < moveCount && !kernel.isWon(state); turn++) {
    const moves = movesOf(kernel, state);
    notes.push(moves, kernel.rows(state), packed(kernel, state), appraiser.value(state, 5));
    if (moves.length === 0) break;
    if (moves.length < 12) {
      const budget = { nodes: 0, maxNodes: 40 };
      notes.push(appraiser.lookAhead(state, [2], true, budget), budget, kernel.countTargetClusters(state));
      notes.push(structuredClone(kernel.findShortWin(state, Int32Array.from(moves), moves.length, 40)));
    }
    const bot = { seed: turn, limit: turn + 1, greedy: moves.length < 12 ? { share: 0.5, appraiser } : undefined };
    if (kernel.playOut(state, bot, tally) === 0) kernel.play(state, moves[0], state);
    notes.push({ ...tally }, kernel.score(state));
  }
  return notes;
}

describe('the two builds', () => {
  it.each([
    { side: [3, 8], runs: 40 },
    { side: [9, 16], height: [3, 16], runs: 15 },
    { side: [3, 26], height: [17, 26], runs: 6 },
    { side: [17, 26], height: [3, 8], runs: 6 },
  ] as const)('agree on boards $side wide', ({ runs, ...size }) => {
    const maybe = [...CLASSIC_MECHANICS, ...MODERN_MECHANICS];
    forAll(recipes({ ...size, colors: [4, 7], maybe }), runs, (recipe) => {
      const level = parseLevel(buildLevel(recipe));
      expect(transcript(level, 'webassembly', 4)).toEqual(transcript(level, 'javascript', 4));
    });
  });

  it.each([
    [8, 16],
    [16, 16],
    [9, 9],
    [26, 26],
  ])('deal and refill the same weighted colours on %i by %i', (width, height) => {
    const colors = { red: 3, green: 1.5, yellow: 1, white: 0.5, cyan: 1 };
    const level = parseLevel({ board: filled(width, height), colors, seed: 2 ** 40 + 5 });
    expect(transcript(level, 'webassembly', 8)).toEqual(transcript(level, 'javascript', 8));
  });

  it('have room for the longest queues, all in sight', () => {
    const queues = Array.from({ length: 26 }, (_, x) => (x === 25 ? 'WC' : 'RBGYP').repeat(5000).slice(0, 10_000));
    const level = parseLevel({ board: filled(26, 3), refill: { queues, visible: 10_000 } });
    const game = createGame(level);
    const [move] = game.state.legalMoves.filter((name) => name.includes('z'));
    for (const build of ['webassembly', 'javascript'] as const) {
      const { kernel, state } = openView(game.view(), { build });
      expect(kernel.rows(after(kernel, state, move))).toEqual(boardRows(game.preview(move).state.board));
    }
  });

  it('give a plugin source a memory that is all its own', () => {
    const next = (memory: Int32Array) => new Uint8Array(memory.buffer)[1]++ % 8;
    const plugin = { name: 'bytes', refills: { bytes: () => ({ memory: [5 << 8], hidden: false, next }) } };
    const level = parseLevel({ board: ['R R B R'], refill: { source: 'bytes' } }, { plugins: [plugin] });
    for (const build of ['webassembly', 'javascript'] as const) {
      const { kernel, state } = positionAfter(level, [], { build });
      expect(kernel.rows(after(kernel, state, 'c1-d1'))).toEqual(['O W C B']);
    }
  });

  it('carry a score past 32 bits alike', () => {
    const scoring = { runs: [100_000], cleared: 100_000, multipliers: [1000] };
    const level = parseLevel({ board: filled(8, 8), colors: 4, rules: { scoring } });
    const notes = transcript(level, 'webassembly', 12);
    expect(notes.at(-1)).toBeGreaterThan(2 ** 32);
    expect(notes).toEqual(transcript(level, 'javascript', 12));
  });
});
