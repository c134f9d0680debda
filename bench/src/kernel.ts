import { readdirSync, readFileSync } from 'node:fs';
import { type Level, type LevelFile, parseLevel } from '@gemfall/core';
import { baselineRate } from './baseline.js';
import { against, nanosPerMove, rounded, square } from './measure.js';

const TARGETS = { plain: 10, classic: 5 };
const CAMPAIGN = new URL('../../levels/campaign/', import.meta.url);

const OPEN_ROW = '?????????';
/** Portals cross the two sides over a gap, above a belt, a spawner's barrels and moss that keeps coming. */
const BUSY: LevelFile = {
  rules: 'modern',
  moves: 30,
  board: [...Array(4).fill(OPEN_ROW), '_________', ...Array(3).fill(OPEN_ROW), 'MM?????MM'],
  portals: ['a4-i6', 'i4-a6'],
  belts: [['a7:i7']],
  spawners: [{ piece: 'D', every: 3, max: 4 }],
};
const MOST_FOR_BUSY = 3;

async function benchSquares(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [side, games] of [
    [8, 2000],
    [12, 1000],
    [26, 200],
  ]) {
    for (const rules of ['plain', 'classic'] as const) {
      const nanos = await nanosPerMove([parseLevel(square(side, { rules, moves: 1000 }))], { bot: 'random', games });
      rows[`${side}x${side} ${rules}`] = {
        'ns a move': rounded(nanos),
        ...(side === 8 && { baseline: against(1e9 / nanos / baselineRate(), TARGETS[rules]) }),
      };
    }
  }
  console.log(`Random play on one thread; the baseline makes ${rounded(baselineRate())} moves a second`);
  console.table(rows);
}

async function benchCampaign(): Promise<void> {
  const read = (name: string): Level => parseLevel(JSON.parse(readFileSync(new URL(name, CAMPAIGN), 'utf8')));
  const levels = readdirSync(CAMPAIGN).map(read);
  const rows: Record<string, object> = {};
  for (const [bot, games] of [
    ['random', 1000],
    ['greedy', 150],
  ] as const) {
    const nanos = await nanosPerMove(levels, { bot, games });
    rows[bot] = { 'ns a move': rounded(nanos), 'times the baseline': rounded(1e9 / nanos / baselineRate(), 1) };
  }
  console.log(`Whole games on the campaign's ${levels.length} levels; a greedy move tries every legal one`);
  console.table(rows);
}

async function benchMechanics(): Promise<void> {
  const [open, busy] = [square(9, { moves: BUSY.moves }), BUSY].map((file) => [parseLevel(file)]);
  const ratios = [];
  for (let turn = 0; turn < 5; turn++)
    ratios.push(
      (await nanosPerMove(busy, { bot: 'random', games: 3000 })) /
        (await nanosPerMove(open, { bot: 'random', games: 3000 })),
    );
  const median = ratios.sort((a, b) => a - b)[2];
  console.log(
    `A random move on 9x9 with portals, moss, a spawner and a belt costs ${median.toFixed(2)} times one on an open ` +
      `classic 9x9 (at most ${MOST_FOR_BUSY}${median > MOST_FOR_BUSY ? ', MISSED' : ''})`,
  );
}

export async function benchKernel(): Promise<void> {
  await benchSquares();
  await benchCampaign();
  await benchMechanics();
}
