// Learns src/evaluate/lessons.ts by self-play, from nothing. The same arguments always give the same file.
//
//   npm run train -- [AIM...]
//
// It is fitted value iteration. Each round plays by the tables so far, and fits new ones to what followed each move:
// the refill's luck, and then the best move by those tables. With score alone and no specials, points come from
// cascades that take several moves to set up, so there the best move is found by a search, and how to weigh a search
// is learned too. With specials that proved no stronger.
// No aim depends on another. Naming some, such as `jelly` or `"powerups jelly"`, leaves the lessons of the rest as built.
import { writeFileSync } from 'node:fs';
import { createKernel } from '@gemfall/core/internal';
import { createEvaluator } from '../dist/evaluate/evaluator.js';
import { UNIT } from '../dist/evaluate/learned.js';
import { LESSONS } from '../dist/evaluate/lessons.js';
import { deriveSeed, Random } from '../dist/work/random.js';
import { Practice } from './practice.mjs';
import { KINDS, practiceLevel } from './practice-levels.mjs';
import { Regression } from './regression.mjs';

const SEED = 1;
const LEVELS_OF_A_KIND = 40;
const SEARCHED_AIM = 'plain score';
/** For each kind of level. */
const positionsFor = (aim) => (aim === SEARCHED_AIM ? 60_000 : 40_000);
/** Each round's share of the positions. Early ones are short, since their tables are soon outdated. */
const ROUNDS = [1, 1, 1, 1, 1, 1, 2, 2, 3, 4, 6, 9];
/** How much a round's evidence still counts in the next, and how much a table borrows from kinds with its aim. */
const MEMORY = 0.55;
const BORROWED = 0.06;
const RIDGE = 2;
const FIRST_SEARCH = { fullLuck: 0, discount: 0.75 * UNIT, breadth: 0.25 * UNIT };

/** Kinds with one aim are learned together. Classic and modern rules are alike enough to share theirs. */
const aimOf = (kind) => kind.slice(0, -2).replace(/^(classic|modern) /, '');
const inUnits = (weights) => Array.from(weights, (weight) => Math.round(UNIT * weight));

function enrol(kind) {
  const random = new Random(deriveSeed(SEED, KINDS.indexOf(kind)));
  const levels = Array.from({ length: LEVELS_OF_A_KIND }, () => practiceLevel(kind, random));
  const kernel = createKernel(levels[0]);
  const entries = createEvaluator(kernel).describe(kernel.createState()).length;
  return {
    kind,
    random,
    practices: levels.map((level) => new Practice(level)),
    // The last weight is that of luck.
    evidence: new Regression(entries + 1),
    searchEvidence: new Regression(Object.keys(FIRST_SEARCH).length),
    lesson: {
      luck: 0,
      table: new Array(entries).fill(0),
      search: aimOf(kind) === SEARCHED_AIM ? FIRST_SEARCH : undefined,
    },
  };
}

function practise(pupil, quota) {
  const { practices, evidence, searchEvidence, random } = pupil;
  evidence.fade(MEMORY);
  searchEvidence.fade(MEMORY);
  for (let seen = 0; seen < quota; ) seen += 1 + practices[random.below(practices.length)].play(pupil);
}

function fit(pupil, fellows) {
  const pooled = new Regression(pupil.evidence.size);
  for (const fellow of fellows) pooled.include(fellow.evidence, fellow === pupil ? 1 : BORROWED);
  const table = inUnits(pooled.solve(RIDGE));
  const [fullLuck, discount, breadth] = inUnits(pupil.searchEvidence.solve(RIDGE));
  pupil.lesson = { luck: table.pop(), table, search: pupil.lesson.search && { fullLuck, discount, breadth } };
}

function learn(aim) {
  const pupils = KINDS.filter((kind) => aimOf(kind) === aim).map(enrol);
  const shares = ROUNDS.reduce((sum, share) => sum + share);
  for (const share of ROUNDS) {
    for (const pupil of pupils) practise(pupil, (positionsFor(aim) * share) / shares);
    for (const pupil of pupils) fit(pupil, pupils);
  }
  console.log(`Learned ${aim}, after ${Math.round(process.cpuUsage().user / 1e6)} s`);
  return pupils.map(({ kind, lesson }) => [kind, lesson]);
}

const aims = [...new Set(KINDS.map(aimOf))];
const named = process.argv.slice(2);
const unknown = named.find((aim) => !aims.includes(aim));
if (unknown !== undefined) {
  console.error(`There is no aim "${unknown}"; choose from ${aims.join(', ')}`);
  process.exit(2);
}
const lessons = { ...LESSONS, ...Object.fromEntries((named.length > 0 ? named : aims).flatMap(learn)) };
const lines = KINDS.map((kind) => `  '${kind}': ${JSON.stringify(lessons[kind]).replaceAll('"', '')},`);
writeFileSync(
  new URL('../src/evaluate/lessons.ts', import.meta.url),
  `// Written by \`npm run train\`.
import type { Lesson } from './weights.js';

// biome-ignore format: one line for each kind of level
export const LESSONS: Readonly<Record<string, Lesson>> = {
${lines.join('\n')}
};
`,
);
