// Rows name each other in any order, so their names are looked up only when the preset, plugins and level have all spoken.
import { quote } from '../error.js';
import { type BlockerRow, type Special, type Tables, TRIGGERS } from '../rules/tables.js';
import { findName, levelFault } from './fault.js';
import { linkActions } from './read-actions.js';
import { linkArea } from './read-area.js';
import { readOpener } from './read-goals.js';
import { parseSymbols } from './tile.js';

function mapRows<Row>(
  table: Readonly<Record<string, Row>>,
  change: (row: Row, name: string) => Row,
): Record<string, Row> {
  return Object.fromEntries(Object.entries(table).map(([name, row]) => [name, change(row, name)]));
}

function withLinkedActions<Row extends Special | BlockerRow>(place: string, row: Row, tables: Tables): Row {
  let linked = row;
  for (const trigger of TRIGGERS) {
    const actions = (row as BlockerRow)[trigger];
    if (actions) linked = { ...linked, [trigger]: linkActions(`${place}.${trigger}`, actions, tables) };
  }
  return linked;
}

/** Why a name cannot stand for its row where a cell or a thing is written, or null if it can. */
function ambiguityOf(name: string, { effects, blockers }: Tables): string | null {
  if (/\d$/.test(name)) return 'ends in a digit, which would be read as layers';
  if (parseSymbols(name, effects, blockers)) return 'reads as another cell';
  if (findName(name, Object.keys(effects))) return "is a special's name";
  return findName(name, ['paint']) ? 'means the paint' : null;
}

function checkNames(tables: Tables): void {
  const rows = Object.entries(tables.blockers);
  const hasActions = [...rows, ...Object.entries(tables.effects)].some(([, row]) => TRIGGERS.some((key) => key in row));
  for (const [name, { symbol, place, opensBy }] of rows) {
    // Only an action writes a cover's name as a cell, and stored levels have covers with any name.
    if (symbol || (place === 'cover' && !hasActions && !opensBy)) continue;
    const ambiguity = ambiguityOf(name, tables);
    if (ambiguity)
      throw levelFault(
        `rules.blockers.${name}`,
        `a row with no symbol is written by name, and ${quote(name)} ${ambiguity}`,
      );
  }
}

export function linkTables(tables: Tables): Tables {
  checkNames(tables);
  return {
    ...tables,
    effects: mapRows(tables.effects, (special, name) => {
      const place = `rules.effects.${name}`;
      const area = linkArea(`${place}.area`, special.area, tables.effects);
      return withLinkedActions(place, area === special.area ? special : { ...special, area }, tables);
    }),
    blockers: mapRows(tables.blockers, (row, name) => {
      const place = `rules.blockers.${name}`;
      const opensBy = row.opensBy && readOpener(`${place}.opensBy`, row.opensBy, tables);
      return withLinkedActions(place, opensBy ? { ...row, opensBy } : row, tables);
    }),
  };
}
