// Tunes one profile of src/evaluate/tuned.ts by self-play, and writes it back.
//
//   npm run tune -- plain|classic|goals [PAIRS] [NODES] [SEED]
//
// It uses simultaneous perturbation: every weight is nudged up or down at random, the opposite nudges play the same
// seed, and the weights move towards whichever did better. Nudges are factors, so no weight changes sign.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseLevel } from '@gemfall/core';
import { profileOf } from '../dist/evaluate/profile.js';
import { TUNED } from '../dist/evaluate/tuned.js';
import { deriveSeed, Random } from '../dist/work/random.js';
import { merit } from './merit.mjs';

const NUDGE = 0.45;
const LEARNING_RATE = 0.008;
/** Shares, for which a factor of that size would be absurd. */
const NUDGE_SCALE = { discount: 0.3 };
const BOARD_WEIGHTS = [
  'cleared',
  'luck',
  'swaps',
  'lowSwaps',
  'rowPairs',
  'columnPairs',
  'nearPairs',
  'empty',
  'four',
  'five',
  'cross',
  'discount',
  'breadth',
];
const SPECIAL_WEIGHTS = ['lasers', 'bombs', 'rainbows', 'specialPairs'];
const GOAL_WEIGHTS = ['collect', 'jelly', 'crates', 'ingredients', 'win', 'targetPairs', 'fixed'];

const open = (rules, colors) => parseLevel({ rules, colors, moves: 20, board: Array(8).fill('????????') });

function campaignLevels() {
  const folder = new URL('../../../levels/campaign/', import.meta.url);
  const levels = readdirSync(folder).map((file) => parseLevel(JSON.parse(readFileSync(new URL(file, folder), 'utf8'))));
  return levels.filter((level) => profileOf(level) === 'goals');
}

const PROFILES = {
  plain: () => ({ levels: [open('plain', 6)], names: BOARD_WEIGHTS }),
  classic: () => ({ levels: [open('classic', 5), open('classic', 6)], names: [...BOARD_WEIGHTS, ...SPECIAL_WEIGHTS] }),
  goals: () => ({ levels: campaignLevels(), names: [...BOARD_WEIGHTS, ...SPECIAL_WEIGHTS, ...GOAL_WEIGHTS] }),
};

function save(profile, weights) {
  const file = new URL('../src/evaluate/tuned.ts', import.meta.url);
  const lines = Object.entries(weights).map(([name, weight]) => `    ${name}: ${Number(weight.toPrecision(3))},\n`);
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(new RegExp(`(?<=  ${profile}: \\{\n)[^}]*(?=  \\})`), lines.join('')),
  );
}

const [profile, pairs = 4000, nodes = 2000, seed = 1] = process.argv.slice(2);
if (!Object.hasOwn(PROFILES, profile)) {
  console.error(`Name a profile: ${Object.keys(PROFILES).join(', ')}`);
  process.exit(2);
}
const { levels, names } = PROFILES[profile]();
const random = new Random(Number(seed));
const nudged = (weights, signs, size) => ({
  ...weights,
  ...Object.fromEntries(
    names.map((name, i) => [name, weights[name] * Math.exp(signs[i] * size * (NUDGE_SCALE[name] ?? 1))]),
  ),
});

const REPORT_EVERY = 500;
/** The usual spread of `merit`, so that a step's size does not depend on its unit. */
const MERIT_SPREAD = 0.25;
let weights = TUNED[profile];
let recentMerit = 0;
// The path wanders, so its average is a better answer than its end.
const logSums = names.map(() => 0);
const averageOver = (count) => nudged(TUNED[profile], logSums, 1 / count);
for (let pair = 1; pair <= Number(pairs); pair++) {
  const signs = names.map(() => (random.next() < 0.5 ? -1 : 1));
  const level = levels[pair % levels.length];
  const [up, down] = [NUDGE, -NUDGE].map((size) =>
    merit(level, nudged(weights, signs, size), Number(nodes), deriveSeed(Number(seed), pair)),
  );
  weights = nudged(weights, signs, (LEARNING_RATE * (up - down)) / MERIT_SPREAD);
  for (const [i, name] of names.entries())
    logSums[i] += Math.log(weights[name] / TUNED[profile][name]) / (NUDGE_SCALE[name] ?? 1);
  recentMerit += (up + down) / 2;
  if (pair % REPORT_EVERY !== 0) continue;
  console.log(
    `${pair} pairs: typical ${profile === 'goals' ? 'moves to win' : 'score'} ${Math.exp(Math.abs(recentMerit) / REPORT_EVERY).toFixed(1)}`,
  );
  recentMerit = 0;
  save(profile, averageOver(pair));
}
save(profile, averageOver(Number(pairs)));
