import { readFlagFile } from '../../lab/flag-file.js';
import { type NamedColumns, quoted } from '../../lab/sheet/columns.js';
import type { NamedLevel } from '../../lab/sheet/level-index.js';
import { countFrom, Doubt, fractionFault, rateFrom } from '../../lab/sheet/numbers.js';
import { MAX_SHEET_MEGABYTES, Sheet, type SheetNotes, type SheetRow } from '../../lab/sheet/sheet.js';
import { isPercentTitle, wordsOf } from '../../lab/sheet/titles.js';
import { MENTIONS_ATTEMPTS, PLAYER, PLAYER_COLUMNS, type PlayerColumn, winsFrom } from './player-columns.js';

export type Results = Record<'attempts' | 'wins', number>;

const MAX_COUNT = 1e12;

/** Adds up the rows of a sheet of players' results, and watches for signs that it means something else. */
class ResultSums {
  readonly byFile = new Map<string, Results>();
  private readonly titles: Sheet<PlayerColumn>['titles'];
  private readonly isPercent: boolean;
  private readonly thousands = Doubt.ofThousands();
  private readonly fractions = Doubt.ofFractions();
  private readonly tries = { firstLost: 0, second: 0, manyLost: 0, mostWins: 0 };

  constructor(titles: Sheet<PlayerColumn>['titles']) {
    this.titles = titles;
    this.isPercent = isPercentTitle(titles.rate);
  }

  add(row: SheetRow<PlayerColumn>): void {
    if (!Object.values(row.cells).some(Boolean)) return;
    const { attempts, wins } = this.resultsOf(row);
    const sum = this.byFile.get(row.file) ?? { attempts: 0, wins: 0 };
    this.byFile.set(row.file, { attempts: sum.attempts + attempts, wins: sum.wins + wins });
    this.tries.firstLost += Number(attempts === 1 && wins === 0);
    this.tries.second += Number(attempts === 2);
    this.tries.manyLost += Number(attempts > 1 && wins === 0);
    this.tries.mostWins = Math.max(this.tries.mostWins, wins);
  }

  /** Throws for what only the whole sheet can show. */
  check(named: NamedColumns, hasPlayers: boolean): void {
    const { titles, thousands, fractions, tries } = this;
    if (thousands.example)
      throw new Error(`"${thousands.example}" and the other counts could be thousands or decimals; write digits alone`);
    if (fractions.example) throw fractionFault(fractions.example, titles.rate);
    // Where rows number a player's tries, a second follows a first that was lost, unless the export began between them.
    const mayNumberTries = tries.second > 0 && tries.second <= 2 * tries.firstLost;
    const mayCountByResult = !hasPlayers && tries.manyLost > 0;
    if (
      titles.attempts &&
      titles.wins &&
      !named.attempts &&
      tries.mostWins <= 1 &&
      (mayNumberTries || mayCountByResult)
    )
      throw rowsInDoubt(titles.attempts, titles.wins);
    const sums = [...this.byFile.values()];
    const isOneOfEach = sums.length > 0 && sums.every(({ attempts, wins }) => wins <= 1 && attempts - wins <= 1);
    if (titles.result && !named.result && isOneOfEach) throw rowsInDoubt('TITLE', titles.result, 'another column');
    // A game may end on the day after it began, so a single row can have more wins than attempts.
    for (const [file, { attempts, wins }] of this.byFile)
      if (wins > attempts) throw new Error(`the rows of ${file} add up to ${wins} wins in only ${attempts} attempts`);
  }

  private resultsOf({ line, cells }: SheetRow<PlayerColumn>): Results {
    const refuse = (key: PlayerColumn, expected: string): never => {
      const found = cells[key] ? quoted(cells[key]) : 'blank';
      throw new Error(`line ${line}: ${quoted(this.titles[key] ?? key)} must be ${expected}, not ${found}`);
    };
    const count = (key: PlayerColumn): number => {
      const text = cells[key] ?? '';
      this.thousands.see(text);
      const value = countFrom(text) ?? (key === 'wins' ? winsFrom(text) : undefined);
      return value !== undefined && value <= MAX_COUNT ? value : refuse(key, 'a whole number');
    };
    if (cells.result !== undefined) {
      const expected = 'a win or a loss, since no column counts the attempts (--columns can name one)';
      const attempts = cells.attempts === undefined ? 1 : count('attempts');
      return { attempts, wins: attempts * (winsFrom(cells.result) ?? refuse('result', expected)) };
    }
    if (cells.losses !== undefined) return { attempts: count('wins') + count('losses'), wins: count('wins') };
    const attempts = count('attempts');
    if (cells.rate === undefined) return { attempts, wins: count('wins') };
    if (attempts === 0) return { attempts, wins: 0 };
    if (this.isPercent) this.fractions.see(cells.rate);
    const rate = rateFrom(cells.rate, this.isPercent) ?? refuse('rate', 'a rate such as 0.35 or 35%');
    return { attempts, wins: Math.round(attempts * rate) };
  }
}

function rowsInDoubt(attempts: string, wins: string, column: string = quoted(attempts)): Error {
  return new Error(
    `a row could be one attempt, or as many as ${column} says. Add --columns "result=${wins}" if it is one, ` +
      `"result=${wins},attempts=${attempts}" if they all ended alike, ` +
      `or "wins=${wins},attempts=${attempts}" if only the last could be a win`,
  );
}

/** Each level's attempts and wins, from rows that hold counts, a rate, or one attempt each. */
export function readPlayers(
  path: string,
  levels: readonly NamedLevel[],
  named: NamedColumns = {},
): SheetNotes & { results: Map<string, Results> } {
  return readFlagFile('--players', path, MAX_SHEET_MEGABYTES, (bytes) => {
    const sheet = new Sheet(bytes, PLAYER_COLUMNS, named);
    const counts = sheet.otherTitles.find((title) => MENTIONS_ATTEMPTS.test(wordsOf(title)));
    if (sheet.titles.result && !named.result && counts) throw rowsInDoubt(counts, sheet.titles.result);
    const sums = new ResultSums(sheet.titles);
    const notes = sheet.read(levels, (row) => sums.add(row));
    sums.check(
      named,
      sheet.otherTitles.some((title) => PLAYER.test(wordsOf(title))),
    );
    return { ...notes, results: new Map([...sums.byFile].filter(([, { attempts }]) => attempts > 0)) };
  });
}
