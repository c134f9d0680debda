// Sets each campaign level's move limit and stars from bot games, so that difficulty rises gently along the map.
// Run it after `npm run build`, then format. Level numbers as arguments narrow it to those levels.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readLevel, writeLevel } from '../packages/core/dist/files/index.js';
import { analyze } from '../packages/solver/dist/index.js';

const BOT = 'average';
const GAMES = 300;
const [FIRST_WIN_RATE, LAST_WIN_RATE] = [0.99, 0.55];
/** A level that brings in something new is this much kinder than its neighbours. */
const TEACHING_EASE = 0.05;
const [FEWEST_MOVES, MOST_MOVES] = [12, 40];

const folder = new URL('../levels/campaign/', import.meta.url);
const files = readdirSync(folder).sort();
const chosen = process.argv.slice(2).map(Number);

function targetOf(level, index) {
  const onRamp = FIRST_WIN_RATE + ((LAST_WIN_RATE - FIRST_WIN_RATE) * index) / (files.length - 1);
  return Math.min(FIRST_WIN_RATE, onRamp + (level.meta.teaches ? TEACHING_EASE : 0));
}

/** Bots spend their last moves differently, so the limit found under a loose one is checked again under itself. */
async function findLimit(level, targetWinRate) {
  let moves = level.moves;
  for (const seed of [1, 2]) {
    const options = { bot: BOT, games: GAMES, seed, targetWinRate, extraMoves: Math.max(0, MOST_MOVES - moves) };
    const { suggestedMoves } = await analyze({ ...level, moves }, options);
    if (suggestedMoves === null) return null;
    moves = Math.max(FEWEST_MOVES, suggestedMoves);
  }
  return moves;
}

for (const [index, file] of files.entries()) {
  if (chosen.length > 0 && !chosen.includes(index + 1)) continue;
  const level = readLevel(readFileSync(new URL(file, folder)));
  const target = targetOf(level, index);
  const moves = await findLimit(level, target);
  if (moves === null) {
    console.error(`${file}: no limit up to ${MOST_MOVES} moves reaches ${target.toFixed(2)}; ease its goals`);
    process.exitCode = 1;
    continue;
  }
  const fresh = await analyze({ ...level, moves }, { bot: BOT, games: GAMES, seed: 3, extraMoves: 0 });
  writeFileSync(new URL(file, folder), writeLevel({ ...level, moves, stars: fresh.suggestedStars }, 'json'));
  console.log(`${file}: ${moves} moves, aimed at ${target.toFixed(2)}, won ${fresh.winRate.toFixed(2)} on fresh seeds`);
}
