// Sets each campaign level's move limit and stars from bot games, so that difficulty rises along the map in saw teeth.
// Run it after `npm run build`, then format. Level numbers as arguments narrow it to those levels.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readLevel } from '../packages/core/dist/files/index.js';
import { makeLevel } from '../packages/core/dist/index.js';
import { analyze, tune } from '../packages/solver/dist/index.js';

const GAMES = 300;
/** The average bot's win rate in the middle of a world's first chapter, and of its last. */
const [FIRST_WIN_RATE, LAST_WIN_RATE] = [0.95, 0.55];
/** A chapter's first level is this much kinder than its middle, and its last this much harder. */
const TOOTH = 0.1;
/** A level that brings in something new is kinder still. */
const TEACHING_EASE = 0.04;
const TOLERANCE = 0.05;
const MOVES = [12, 36];
/** The shares of the casual bot's wins that fall short of two stars, and of the average bot's that fall short of three. */
const [SHORT_OF_TWO, SHORT_OF_THREE] = [0.4, 0.7];
/** In the first two chapters those shares are this much smaller. */
const EARLY_EASE = [0.5, 0.75];

const folder = new URL('../levels/campaign/', import.meta.url);
const files = readdirSync(folder).sort((one, other) => Number.parseInt(one, 10) - Number.parseInt(other, 10));
const levels = files.map((file) => readLevel(readFileSync(new URL(file, folder))));
const chaptersOf = (some) => [...new Set(some.map(({ meta }) => meta.chapter))];
const chosen = process.argv.slice(2).map(Number);

function bandOf(level) {
  const { world, chapter, teaches } = level.meta;
  const chapters = chaptersOf(levels.filter(({ meta }) => meta.world === world));
  const fellows = levels.filter(({ meta }) => meta.chapter === chapter);
  const middle =
    FIRST_WIN_RATE + ((LAST_WIN_RATE - FIRST_WIN_RATE) * chapters.indexOf(chapter)) / (chapters.length - 1);
  const tooth = TOOTH * (1 - (2 * fellows.indexOf(level)) / (fellows.length - 1));
  const target = Math.min(1 - TOLERANCE, middle + tooth + (teaches ? TEACHING_EASE : 0));
  return [target - TOLERANCE, Math.min(1, target + TOLERANCE)];
}

async function winningScores(level, bot) {
  const options = { bot, games: GAMES, seed: 1, extraMoves: 0, outcomes: true };
  const { outcomes } = await analyze(level, options);
  return outcomes.flatMap(({ won, score }) => (won ? score : [])).sort((a, b) => a - b);
}

async function starsOf(level) {
  const [casual, average] = [await winningScores(level, 'casual'), await winningScores(level, 'average')];
  const at = (scores, share) => 100 * Math.floor(scores[Math.floor(share * scores.length)] / 100);
  const ease = EARLY_EASE[chaptersOf(levels).indexOf(level.meta.chapter)] ?? 1;
  const one = Math.min(at(casual, 0), at(average, 0));
  const two = Math.max(one + 100, at(casual, ease * SHORT_OF_TWO));
  return [one, two, Math.max(two + level.rules.scoring.spareMove, at(average, ease * SHORT_OF_THREE))];
}

for (const [index, file] of files.entries()) {
  if (chosen.length > 0 && !chosen.includes(index + 1)) continue;
  const winRate = bandOf(levels[index]);
  const options = { bot: 'average', winRate, games: GAMES, moves: MOVES };
  const { status, level, confirmed, reason } = await tune(levels[index], options);
  if (status === 'failed') {
    console.error(`${file}: ${reason}`);
    process.exitCode = 1;
    continue;
  }
  const stars = await starsOf(level);
  // Only the tuned keys are written, so that the level goes on naming its rows of the catalogue.
  const written = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
  const { moves, goals } = makeLevel(level);
  writeFileSync(new URL(file, folder), JSON.stringify({ ...written, moves, stars, goals }, null, 2));
  const band = winRate.map((edge) => edge.toFixed(2)).join('-');
  console.log(`${file}: ${level.moves} moves, aimed at ${band}, won ${confirmed.winRate.toFixed(2)}; stars ${stars}`);
}
