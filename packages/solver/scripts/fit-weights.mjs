// Fits one profile of src/evaluate/tuned.ts by self-play, starting from the weights as built, and writes it back.
//
//   npm run fit -- plain|classic|goals [PAIRS] [NODES] [SEED]
//
// It is simultaneous perturbation: every weight is nudged up or down at random, the opposite nudges play the same deal,
// and the weights move towards whichever did better. Nudges are factors, so no weight changes sign. The same weights and
// arguments always give the same result.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseLevel } from '@gemfall/core';
import { SelfPlay } from '../dist/bots/self-play.js';
import { profileOf } from '../dist/evaluate/profile.js';
import { TUNED } from '../dist/evaluate/tuned.js';
import { deriveSeed, Random } from '../dist/work/random.js';
import { finishWork } from '../dist/work/work.js';

const NUDGE = 0.45;
/** Weights move by this much of their logarithm for each unit by which one game of a pair beat the other. */
const LEARNING_RATE = 0.032;
/** A share, for which a whole nudge would be absurd. */
const NUDGE_SCALE = { discount: 0.3 };
/** The games that test the result, for each pair that fitted it. */
const TRIAL_GAMES = 0.2;

const BOARD = 'cleared luck swaps lowSwaps rowPairs columnPairs nearPairs empty four five cross discount breadth';
const SPECIALS = 'lasers bombs rainbows specialPairs';
const GOALS = 'collect jelly layers ingredients win targetPairs fixed';

const open = (rules, colors) => parseLevel({ rules, colors, moves: 20, board: Array(8).fill('????????') });

function campaign() {
  const folder = new URL('../../../levels/campaign/', import.meta.url);
  const levels = readdirSync(folder).map((file) => parseLevel(JSON.parse(readFileSync(new URL(file, folder), 'utf8'))));
  return levels.filter((level) => profileOf(level) === 'goals' && level.moves !== null);
}

const PROFILES = {
  plain: () => [[open('plain', 6)], BOARD],
  classic: () => [[open('classic', 5), open('classic', 6)], `${BOARD} ${SPECIALS}`],
  goals: () => [campaign(), `${BOARD} ${SPECIALS} ${GOALS}`],
};

const [profile, ...numbers] = process.argv.slice(2);
const [pairs = 4000, nodes = 2000, seed = 1] = numbers.map(Number);
if (!Object.hasOwn(PROFILES, profile) || ![pairs, nodes, seed].every((each) => Number.isInteger(each) && each > 0)) {
  console.error(`Usage: npm run fit -- ${Object.keys(PROFILES).join('|')} [PAIRS] [NODES] [SEED]`);
  process.exit(2);
}
const [levels, listed] = PROFILES[profile]();
const names = listed.split(' ');

/** The log of the score, or minus the log of the moves that a win took, so that 0.01 is one per cent. */
function merit(logs, game) {
  const level = levels[game % levels.length];
  const selfPlay = new SelfPlay(level, 'hint', { nodes, weights: weightsAt(logs), extraMoves: level.moves });
  const { score, wonAfter } = finishWork(selfPlay.play(deriveSeed(seed, game), deriveSeed(-seed, game)));
  return profile === 'goals' ? -Math.log(wonAfter ?? 2 * level.moves) : Math.log(Math.max(1, score));
}

function weightsAt(logs) {
  const start = TUNED[profile];
  const scaled = names.map((name, at) => [name, start[name] * Math.exp(logs[at] * (NUDGE_SCALE[name] ?? 1))]);
  return { ...start, ...Object.fromEntries(scaled) };
}

/** The path wanders, so its mean is a better answer than its end. */
function fit() {
  const random = new Random(seed);
  const moved = (from, steps, size) => from.map((log, at) => log + size * steps[at]);
  let logs = names.map(() => 0);
  let mean = logs;
  for (let pair = 0; pair < pairs; pair++) {
    const signs = names.map(() => (random.next() < 0.5 ? -1 : 1));
    const [up, down] = [NUDGE, -NUDGE].map((size) => merit(moved(logs, signs, size), pair));
    logs = moved(logs, signs, LEARNING_RATE * (up - down));
    mean = moved(mean, logs, 1 / pairs);
  }
  return mean;
}

/** On deals that the fit never saw. */
function typical(logs) {
  const games = Math.ceil(TRIAL_GAMES * pairs);
  let sum = 0;
  for (let game = 0; game < games; game++) sum += merit(logs, pairs + game);
  return Math.exp(Math.abs(sum / games)).toFixed(1);
}

const fitted = fit();
const what = profile === 'goals' ? 'moves to win' : 'score';
console.log(`Typical ${what}: ${typical(names.map(() => 0))} before, ${typical(fitted)} after`);
const file = new URL('../src/evaluate/tuned.ts', import.meta.url);
const lines = Object.entries(weightsAt(fitted)).map(([name, weight]) => `    ${name}: ${+weight.toPrecision(3)},\n`);
const section = new RegExp(`(?<=  ${profile}: \\{\n)[^}]*(?=  \\})`);
writeFileSync(file, readFileSync(file, 'utf8').replace(section, lines.join('')));
