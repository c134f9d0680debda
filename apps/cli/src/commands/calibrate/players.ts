import { readFlagFile } from '../../lab/flag-file.js';
import { matchRows, type NamedLevel, type Unmatched } from '../../lab/sheet/level-index.js';
import { countFrom, mayBeDecimals } from '../../lab/sheet/numbers.js';
import { MAX_SHEET_MEGABYTES, readSheet, type SheetRow, type SheetShape } from '../../lab/sheet/sheet.js';

type Key = 'attempts' | 'wins';

export type Results = Record<Key, number>;

const SHAPE: SheetShape<Key> = {
  titles: {
    attempts: ['attempts', 'totalattempts', 'attempt', 'tries', 'plays', 'starts', 'games', 'played'],
    wins: ['wins', 'totalwins', 'win', 'won', 'passes', 'passed', 'completions', 'completed', 'clears', 'successes'],
  },
  needs: [['attempts', 'wins']],
  example: 'level,attempts,wins',
};

function resultsOf({ line, cells }: SheetRow<Key>): Results {
  if (!cells.attempts && !cells.wins) return { attempts: 0, wins: 0 };
  const [attempts, wins] = (['attempts', 'wins'] as const).map((key) => {
    const text = cells[key] ?? '';
    const count = countFrom(text);
    if (count !== undefined && count <= 1e12) return count;
    throw new Error(`line ${line}: ${key} must be a whole number, not ${text ? `"${text.slice(0, 40)}"` : 'blank'}`);
  });
  if (wins > attempts) throw new Error(`line ${line}: ${wins} wins are more than the ${attempts} attempts`);
  return { attempts, wins };
}

/** Adds up the rows of each level. Those that name none are not read further, so a note or a total does no harm. */
export function readPlayers(
  path: string,
  levels: readonly NamedLevel[],
): { results: Map<string, Results>; unmatched: Unmatched[] } {
  return readFlagFile('--players', path, MAX_SHEET_MEGABYTES, (bytes) => {
    const { byFile, unmatched } = matchRows(readSheet(bytes, SHAPE).rows, levels);
    const counts = [...byFile.values()].flat().flatMap(({ cells }) => Object.values(cells).filter(Boolean));
    if (mayBeDecimals(counts))
      throw new Error(`"${counts[0]}" and the other counts could be thousands or decimals; write them as digits alone`);
    const results = new Map<string, Results>();
    for (const [file, rows] of byFile) {
      const total = rows
        .map(resultsOf)
        .reduce((a, b) => ({ attempts: a.attempts + b.attempts, wins: a.wins + b.wins }));
      if (total.attempts > 0) results.set(file, total);
    }
    return { results, unmatched };
  });
}
