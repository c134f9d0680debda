// Learns src/evaluate/lessons.ts by self-play, from nothing. The same arguments always give the same file.
//
//   npm run train -- [POSITIONS FOR EACH KIND OF LEVEL] [SEED]
//
// It is fitted value iteration. Each round plays by the tables so far, and fits new ones to what followed each move:
// the refill's luck, and then the best move by those tables.
import { writeFileSync } from 'node:fs';
import { createKernel } from '@gemfall/core/kernel';
import { createEvaluator } from '../dist/evaluate/evaluator.js';
import { UNIT } from '../dist/evaluate/learned.js';
import { Random } from '../dist/work/random.js';
import { Practice } from './practice.mjs';
import { KINDS, practiceLevel } from './practice-levels.mjs';
import { Regression } from './regression.mjs';

const LEVELS_OF_A_KIND = 40;
/** Each round's share of the positions. Early ones are short, since their tables are soon outdated. */
const ROUNDS = [1, 1, 1, 1, 1, 1, 2, 2, 3, 4, 6, 9];
/** How much a round's evidence still counts in the next, and how much a table borrows from kinds with its aim. */
const MEMORY = 0.55;
const BORROWED = 0.06;
const RIDGE = 2;

const [positions = 25_000, seed = 1] = process.argv.slice(2).map(Number);
const random = new Random(seed);
const aimOf = (kind) => (kind.startsWith('plain') ? kind.slice(0, -2) : kind.split(' ')[1]);

function countEntries() {
  const kernel = createKernel(practiceLevel(KINDS[0], random));
  return createEvaluator(kernel).describe(kernel.createState()).length;
}

const entries = countEntries();
const pupils = KINDS.map((kind) => ({
  kind,
  practices: Array.from({ length: LEVELS_OF_A_KIND }, () => new Practice(practiceLevel(kind, random))),
  // The last weight is that of luck.
  evidence: new Regression(entries + 1),
  lesson: { luck: 0, table: new Array(entries).fill(0) },
}));

function practise({ practices, evidence, lesson }, quota) {
  evidence.fade(MEMORY);
  for (let seen = 0; seen < quota; )
    seen += 1 + practices[random.below(practices.length)].play(lesson, evidence, random);
}

function fit(pupil) {
  const pooled = new Regression(entries + 1);
  for (const { kind, evidence } of pupils)
    if (aimOf(kind) === aimOf(pupil.kind)) pooled.include(evidence, kind === pupil.kind ? 1 : BORROWED);
  const table = Array.from(pooled.solve(RIDGE), (weight) => Math.round(UNIT * weight));
  pupil.lesson = { luck: table.pop(), table };
}

const shares = ROUNDS.reduce((sum, share) => sum + share);
for (const [round, share] of ROUNDS.entries()) {
  for (const pupil of pupils) practise(pupil, (positions * share) / shares);
  for (const pupil of pupils) fit(pupil);
  console.log(`Round ${round + 1} of ${ROUNDS.length}, after ${Math.round(process.cpuUsage().user / 1e6)} s`);
}

const lines = pupils.map(({ kind, lesson }) => `  '${kind}': { luck: ${lesson.luck}, table: [${lesson.table}] },`);
writeFileSync(
  new URL('../src/evaluate/lessons.ts', import.meta.url),
  `// Written by \`npm run train -- ${positions} ${seed}\`.
import type { Lesson } from './weights.js';

// biome-ignore format: one line for each kind of level
export const LESSONS: Readonly<Record<string, Lesson>> = {
${lines.join('\n')}
};
`,
);
