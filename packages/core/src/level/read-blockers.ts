import type { BlockerChange, BlockerRow, Blockers, TableChanges } from '../rules/tables.js';
import { levelFault, pickName } from './fault.js';
import { LIMITS } from './level.js';
import { readName } from './read-name.js';
import { WAYS_TO_HIT } from './schema.js';

/** The letters left for new blockers. The last four are free only where the preset is not `modern`. */
const FREE_LETTERS = 'AEFJKLQTUVZMNDH';

function changeRow(here: string, table: Blockers, known: BlockerRow | undefined, change: BlockerChange): BlockerRow {
  const { symbol: typed, place, hitBy = [], spreads, stopsLasers, color, hides } = { ...known, ...change };
  const symbol = typed?.toUpperCase();
  const isCover = place === 'cover';
  if (!place) throw levelFault(here, 'a new blocker needs a place: fixed, loose or cover');
  if (known && isCover !== (known.place === 'cover'))
    throw levelFault(`${here}.place`, `it ${isCover ? 'cannot become' : 'stays'} a cover`);
  if (isCover && symbol !== undefined) throw levelFault(`${here}.symbol`, 'a cover has none; draw it under covers');
  if (known && symbol !== known.symbol) throw levelFault(here, `its symbol stays ${known.symbol}`);
  const free = [...FREE_LETTERS].filter((letter) => Object.values(table).every((row) => row.symbol !== letter));
  if (!known && !isCover && !free.includes(symbol ?? ''))
    throw levelFault(here, `a new blocker needs a symbol, one of ${free.join(' ')}`);
  if (hides && !isCover) throw levelFault(`${here}.hides`, 'only a cover can hide a piece');
  if (isCover && (spreads || stopsLasers))
    throw levelFault(`${here}.${spreads ? 'spreads' : 'stopsLasers'}`, 'only a fixed or loose blocker can do this');
  // One spelling for each row, so that equal rows are equal data.
  const row = {
    symbol,
    place,
    hitBy: WAYS_TO_HIT.filter((way) => hitBy.includes(way)),
    spreads,
    stopsLasers,
    color,
    hides,
  };
  return Object.fromEntries(Object.entries(row).filter(([, value]) => value || value === '')) as unknown as BlockerRow;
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
  const growable = Object.keys(table).filter((name) => table[name].place !== 'cover');
  for (const [name, row] of Object.entries(table)) {
    if (row.spreads === undefined) continue;
    table[name] = {
      ...row,
      spreads: pickName(`${place}.${name}.spreads`, 'fixed or loose blocker', row.spreads, growable),
    };
  }
  return table;
}
