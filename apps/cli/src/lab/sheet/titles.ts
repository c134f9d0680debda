// A column is known by the words of its title. Any word that is not expected keeps it from being taken.
const INVISIBLE = /\p{Cf}|[^\P{Cc}\s]/gu;

/** A cell without the marks that cannot be seen, and with wide forms and odd spaces made plain. */
export const cleaned = (cell: string): string =>
  (/^[ -~]*$/.test(cell) ? cell : cell.normalize('NFKC').replace(INVISIBLE, '')).trim();

/** `numAttempts`, `NUM_ATTEMPTS` and `# attempts` all give "num attempts". */
export function wordsOf(title: string): string {
  const spelled = title
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/%|percentage|percent|pct/g, ' percent ')
    .replaceAll('#', ' num ');
  return (spelled.match(/[\p{L}\d]+/gu) ?? []).join(' ');
}

/** A test for titles that are made of words of these patterns, in turn, with or without spaces between them. */
export const titled = (...patterns: string[]): RegExp =>
  new RegExp(`^(?:${patterns.join('|').replaceAll(' ', ' ?')})$`);

export const isPercentTitle = (title: string | undefined): boolean => wordsOf(title ?? '').includes('percent');

export const WIN_RATE =
  '(win|wins|won|victory|pass|passed|success|completion|completed|clear|cleared) (rate|ratio|percent)';
