import { parseLevel } from '@gemfall/core';
import { analyze } from '@gemfall/solver';
import { baselineRate } from './baseline.js';
import { against, rounded, square, timed } from './measure.js';

const TARGETS = { plain: 10, classic: 5 };

export async function benchKernel(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [side, games] of [
    [8, 1000],
    [12, 500],
    [26, 100],
  ]) {
    for (const rules of ['plain', 'classic'] as const) {
      const level = parseLevel(square(side, { rules, moves: 1000 }));
      const [{ movesPlayed }, seconds] = await timed(3, () => analyze(level, { bot: 'random', games }));
      const rate = movesPlayed / seconds;
      rows[`${side}x${side} ${rules}`] = {
        'ns a move': rounded(1e9 / rate),
        ...(side === 8 && { baseline: against(rate / baselineRate(), TARGETS[rules]) }),
      };
    }
  }
  console.log(`Random play on one thread; the baseline makes ${rounded(baselineRate())} moves a second`);
  console.table(rows);
}
