import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { sandbox } from '../../testing/cli.js';
import { dealt } from '../../testing/levels.js';

const level = (moves: number) => dealt(0, { name: `In ${moves}`, moves, reseed: true });
const limits = [2, 3, 4, 5, 7, 8, 9, 10, 11];
const levels = Object.fromEntries(limits.map((moves) => [`l/${moves}.json`, level(moves)]));
// These players win 5% more for each move.
const sheet = [
  'level,attempts,wins',
  ...limits.flatMap((moves) => [`${moves}.json,600,${30 * moves}`, `In ${moves},400,${20 * moves}`]),
];

it('fits a model that predicts an unseen level, whichever bots are shown', async () => {
  const { run, path } = sandbox({
    ...levels,
    'new.json': level(6),
    'l/p.csv': [...sheet, 'Lost,5,1', 'Lost,5,1'].join('\n'),
  });
  const fit = await run('calibrate l --players l/p.csv --games 100 --out m.json --json');
  expect(fit).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/"Lost" is not among.*9 levels are little data/s),
  });
  const [{ error, baselineError, ...summary }] = fit.rows;
  expect(summary).toMatchObject({ levels: 9, attempts: 9000, unmatched: [{ level: 'Lost', line: 20, rows: 2 }] });
  expect(summary.bots[0]).toBe(`skill-${summary.skill}`);
  expect(fit.stderr).toContain('took level from "level", attempts from "attempts", wins from "wins"');
  expect(error).toBeLessThan(baselineError / 2);
  const [own, other] = await Promise.all(
    ['--report r.html', '--bot random'].map((more) => run(`analyze new.json --model m.json --json ${more}`)),
  );
  const { predictedWinRate, predictedInterval, predictedAttemptsPerWin } = own.rows[0];
  expect(Math.abs(predictedWinRate - 0.3)).toBeLessThan(0.06);
  expect([predictedInterval[0] < 0.3, predictedInterval[1] > 0.3, predictedAttemptsPerWin]).toEqual([
    true,
    true,
    1 / predictedWinRate,
  ]);
  expect(other.rows).toMatchObject([{ bot: 'random', predictedWinRate }]);
  expect(readFileSync(path('r.html'), 'utf8')).toContain('players should win');
});

it('writes no model from too little data, overwrites nothing, and takes no level for a model', async () => {
  const { run, path } = sandbox({ ...levels, 'p.csv': sheet.slice(0, 7).join('\n') });
  const messages = await Promise.all(
    [
      'calibrate l --players p.csv --out m.json',
      'calibrate l --players p.csv --out l/2.json',
      'analyze l --model l/2.json',
    ].map(async (args) => (await run(`${args} --games 5`)).stderr),
  );
  expect(messages).toEqual(
    ['too little data', 'add --force', 'not a model'].map((text) => expect.stringContaining(text)),
  );
  expect(existsSync(path('m.json'))).toBe(false);
});
