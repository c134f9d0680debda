import {
  type BlockerChange,
  type BlockerRow,
  type Blockers,
  fillsCell,
  type Place,
  type TableChanges,
} from '../rules/tables.js';
import { levelFault, pickName } from './fault.js';
import { LIMITS } from './level.js';
import { readActions } from './read-actions.js';
import { readName } from './read-name.js';
import { WAYS_TO_HIT } from './rules-schema.js';

/** The letters left for new blockers. The last four are free only under `plain` and `classic`. */
const FREE_LETTERS = 'AEFJKLQTUVZMNDH';

/** The key of a level that draws the rows of each place. A row cannot move from one key to another. */
export const DRAWN_UNDER: Record<Place, string> = {
  fixed: 'board',
  loose: 'board',
  cover: 'covers',
  coat: 'covers',
  edge: 'walls',
};
export const withArticle = (place: Place): string =>
  fillsCell({ place }) ? `a ${place} blocker` : `${place === 'edge' ? 'an' : 'a'} ${place}`;

const FOR_FILLERS = ['spreads', 'endless', 'patience', 'onHit', 'onBreak', 'onIdle'] as const;

function checkSymbol(
  here: string,
  table: Blockers,
  known: BlockerRow | undefined,
  { symbol, place }: BlockerRow,
): void {
  if (symbol === known?.symbol) return;
  if (!fillsCell({ place }))
    throw levelFault(`${here}.symbol`, `${withArticle(place)} has none; draw it under ${DRAWN_UNDER[place]}`);
  if (known?.symbol) throw levelFault(here, `its symbol stays ${known.symbol}`);
  const free = [...FREE_LETTERS].filter((letter) => Object.values(table).every((row) => row.symbol !== letter));
  if (!free.includes(symbol ?? ''))
    throw levelFault(
      `${here}.symbol`,
      `${free.length > 0 ? `use one of ${free.join(' ')}, or` : 'no letter is left, so'} leave it out and write the name`,
    );
}

function checkKeys(here: string, row: BlockerRow): void {
  const { place } = row;
  if (row.hides && DRAWN_UNDER[place] !== 'covers')
    throw levelFault(`${here}.hides`, 'only a cover or a coat can hide a piece');
  const stray = !fillsCell(row) && FOR_FILLERS.find((key) => row[key] !== undefined);
  if (stray) throw levelFault(`${here}.${stray}`, 'only a fixed or loose blocker can do this');
  if (row.stopsLasers && DRAWN_UNDER[place] === 'covers')
    throw levelFault(`${here}.stopsLasers`, 'only a fixed or loose blocker, or an edge, can do this');
  if (row.endless && row.onBreak) throw levelFault(`${here}.onBreak`, 'an endless blocker never breaks; use onHit');
  if (row.opensBy && row.hitBy.length > 0)
    throw levelFault(`${here}.opensBy`, 'a row has hitBy or opensBy, but not both');
}

function changeRow(here: string, table: Blockers, known: BlockerRow | undefined, change: BlockerChange): BlockerRow {
  const written = { ...known, ...change };
  const { place, hitBy = [], spreads, stopsLasers, color, hides, endless, opensBy, patience } = written;
  if (!place) throw levelFault(here, 'a new blocker needs a place: fixed, loose, cover, coat or edge');
  if (known && DRAWN_UNDER[place] !== DRAWN_UNDER[known.place])
    throw levelFault(
      `${here}.place`,
      fillsCell(known) ? `it cannot become ${withArticle(place)}` : `it stays ${withArticle(known.place)}`,
    );
  // One spelling for each row, so that equal rows are equal data.
  const keys = {
    symbol: written.symbol?.toUpperCase(),
    place,
    hitBy: WAYS_TO_HIT.filter((way) => hitBy.includes(way)),
    spreads,
    stopsLasers,
    color,
    hides,
    endless,
    opensBy,
    patience: patience !== 1 && patience,
    onHit: readActions(here, 'onHit', written.onHit),
    onBreak: readActions(here, 'onBreak', written.onBreak),
    onIdle: readActions(here, 'onIdle', written.onIdle),
  };
  const row = Object.fromEntries(
    Object.entries(keys).filter(([, value]) => value || value === ''),
  ) as unknown as BlockerRow;
  checkSymbol(here, table, known, row);
  checkKeys(here, row);
  return row;
}

export function changeBlockers(
  place: string,
  base: Blockers,
  changes: TableChanges['blockers'] = {},
  standard: Blockers,
): Blockers {
  const table = { ...base };
  for (const [written, change] of Object.entries(changes)) {
    const name = readName(place, written, table, 'jelly');
    table[name] = changeRow(`${place}.${name}`, table, table[name], change);
    if (Object.keys(table).length > Object.keys(standard).length + LIMITS.customBlockers)
      throw levelFault(place, `the limit is ${LIMITS.customBlockers} new blockers`);
  }
  const growable = Object.keys(table).filter((name) => fillsCell(table[name]));
  for (const [name, row] of Object.entries(table)) {
    if (row.spreads === undefined) continue;
    table[name] = {
      ...row,
      spreads: pickName(`${place}.${name}.spreads`, 'fixed or loose blocker', row.spreads, growable),
    };
  }
  return table;
}
