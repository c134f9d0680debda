import { describe, expect, it } from 'vitest';
import { boardRows, createGame, type Level, parseLevel } from '../index.js';
import {
  type AppraisalWeights,
  type BuildName,
  createKernel,
  type FullAppraiser,
  type FullKernel,
  openView,
  positionAfter,
  type State,
} from '../internal.js';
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

/** For each build, the exports that a transcript has called. */
const called = { webassembly: new Set<string>(), javascript: new Set<string>() };
const engineOf = (kernel: object) => Reflect.get(kernel, 'engine') as Record<string, (...args: unknown[]) => unknown>;

/** Notes each call of the kernel's engine and its answer, until the function that is returned is called. */
function noteCalls(kernel: FullKernel, notes: unknown[]) {
  const engine = engineOf(kernel);
  const originals = { ...engine };
  for (const [name, call] of Object.entries(originals)) {
    engine[name] = (...args) => {
      const answer = call(...args);
      called[kernel.build].add(name);
      notes.push([name, ...args, Number(answer)]);
      return answer;
    };
  }
  return () => Object.assign(engine, originals);
}

/** What a kernel tells of one position without changing it. */
function appraisal(kernel: FullKernel, appraiser: FullAppraiser, state: State) {
  const targets = new Uint32Array(kernel.level.width * kernel.level.height);
  const observer = kernel.createObserver();
  const goals = kernel.level.goals.map((_, goal) => [kernel.goalLeft(state, goal), kernel.goalEffort(state, goal)]);
  const unpacked = kernel.createState();
  kernel.countTargets(state, targets);
  kernel.createPacker().unpack(Int32Array.from(packed(kernel, state).split(','), Number), 0, unpacked);
  return [
    [kernel.rows(state), packed(kernel, state), kernel.rows(unpacked), targets, goals, observer.observe(state)],
    [appraiser.value(state, 5), appraiser.distance(state), appraiser.winWorth(2), appraiser.describe(state).slice()],
    [kernel.countSetUps(state), kernel.countTargetClusters(state), kernel.createDeadEndTest()?.(state)],
  ];
}

/** What it finds by trying that position's moves. */
function trials(kernel: FullKernel, appraiser: FullAppraiser, state: State, moves: Int32Array) {
  const budget = { nodes: 0, maxNodes: 40 };
  const values = new Float64Array(moves.length);
  const child = kernel.createState();
  return [
    [appraiser.lookAhead(state, [2], true, budget), budget, appraiser.rateMoves(state, moves, 0, moves.length, values)],
    [values, kernel.playForEffects(state, moves[0], kernel.createState()), kernel.moverOf(state, moves[0])],
    [kernel.play(state, moves[0], child), kernel.rows(child)],
    [appraiser.sift(state, moves, 0, moves.length, -3, 4, kernel.createState()), appraiser.sifted],
    structuredClone(kernel.findShortWin(state, moves, moves.length, 40)),
  ];
}

/** Everything that a kernel computes along a few moves. */
function transcript(level: Level, build: BuildName, moveCount: number) {
  const kernel = createKernel(level, { build });
  expect(kernel.build).toBe(build);
  const appraiser = kernel.createAppraiser(weights);
  const state = kernel.createState();
  const tally = { movesPlayed: 0, legalMoves: 0, cleared: 0, rounds: 0, shuffles: 0, nodes: 0 };
  const notes: unknown[] = [];
  const stopNoting = noteCalls(kernel, notes);
  try {
    kernel.start(state);
    notes.push(engineOf(kernel).drawForColumn(0), kernel.placeSpecial(state, 'bomb'));
    for (let turn = 0; turn < moveCount && !kernel.isWon(state); turn++) {
      const moves = movesOf(kernel, state);
      notes.push(moves, appraisal(kernel, appraiser, state));
      if (moves.length === 0) break;
      if (moves.length < 12) notes.push(trials(kernel, appraiser, state, Int32Array.from(moves)));
      const bot = { seed: turn, limit: turn + 1, greedy: moves.length < 12 ? { share: 0.5, appraiser } : undefined };
      if (kernel.playOut(state, bot, tally) === 0) kernel.play(state, moves[0], state);
      notes.push({ ...tally }, kernel.score(state));
    }
  } finally {
    stopNoting();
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

  it('are compared in every export', () => {
    const goals = [{ type: 'clear' }, { type: 'collect', color: 'red', count: 9 }];
    const level = parseLevel({ board: ['RRBRG', 'GBGYY', 'BGYBR'], refill: 'none', rules: 'plain', goals });
    for (const names of Object.values(called)) names.clear();
    for (const moves of [null, 9]) {
      const each = { ...level, moves };
      expect(transcript(each, 'webassembly', 4)).toEqual(transcript(each, 'javascript', 4));
    }
    for (const build of ['webassembly', 'javascript'] as const)
      expect([...called[build]].sort()).toEqual(Object.keys(engineOf(createKernel(level, { build }))).sort());
  });

  it.each(['webassembly', 'javascript'] as const)('leave gems to collect out of the targets in %s', (build) => {
    const goals = [{ type: 'jelly' }, { type: 'collect', color: 'red', count: 9 }];
    const level = parseLevel({ board: ['RRBR'], jelly: ['0010'], goals });
    const { kernel, state } = positionAfter(level, [], { build });
    const targets = new Uint32Array(4);
    kernel.countTargets(state, targets);
    expect([...targets]).toEqual([0, 0, 1, 0]);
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
