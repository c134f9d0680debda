// Carries a change between two levels over to the data that a file holds, which spells things its own way.
import { isRecord } from '../../arguments.js';
import { findName } from '../../level/fault.js';
import { type Data, GRID_KEYS, keyIn, same, valueIn } from '../data.js';
import { type Cells, redraw, type Spell } from './redraw.js';

/** How one file draws its grids. */
export interface Drawing {
  readonly spell: Spell;
  readonly isBottomUp?: boolean;
  /** What a grid that is new to the file should look like, if not as Gemfall writes it. */
  readonly model?: { readonly written: unknown; readonly cells: Cells };
}

export const cellsOf = (rows: unknown, isBoard: boolean): Cells =>
  (rows as string[]).map((row) => row.split(isBoard ? ' ' : ''));

/** A digit that is new to a layer is a number or text, as the others are. */
export const spellDigit: Spell = (digit, used) =>
  used.get(digit) ?? ([...used.values()].some((symbol) => typeof symbol === 'string') ? digit : Number(digit));

function reviseGrid(written: unknown, before: unknown, after: unknown, isBoard: boolean, drawing: Drawing): unknown {
  const inFileOrder = (cells: Cells): Cells => (drawing.isBottomUp ? [...cells].reverse() : cells);
  const model = written && before ? { written, cells: cellsOf(before, isBoard) } : drawing.model;
  if (!model) return after;
  const spell: Spell = isBoard ? drawing.spell : written ? spellDigit : (digit) => Number(digit);
  // Under the board's model no cell of a layer counts as unchanged.
  const old = written || isBoard ? model.cells : model.cells.map((cells) => cells.map(() => ''));
  return redraw(model.written, inFileOrder(old), inFileOrder(cellsOf(after, isBoard)), spell);
}

function reviseList(written: unknown[], before: unknown[], after: unknown[], drawing: Drawing): unknown[] {
  return after.map((item, at) => {
    const kept = same(before[at], item) ? at : before.findIndex((old) => same(old, item));
    if (kept >= 0) return written[kept];
    const isSameKind = !isRecord(item) || item.type === (before[at] as Data | undefined)?.type;
    return at < before.length && isSameKind ? revise(written[at], before[at], item, drawing) : item;
  });
}

/** A key that is new goes before the first that Gemfall would write after it. */
function reviseObject(written: Data, before: Data, after: Data, drawing: Drawing, path?: string): Data {
  const entries = Object.entries(written);
  const order = Object.keys(after);
  for (const key of Object.keys({ ...before, ...after })) {
    if (same(before[key], after[key])) continue;
    const within = path === undefined ? undefined : `${path}/${key}`;
    const value = revise(valueIn(written, key), before[key], after[key], drawing, within);
    const later = order.slice(order.indexOf(key) + 1);
    const own = entries.findIndex(([name]) => name === keyIn(written, key));
    const next = entries.findIndex(([name]) => findName(name, later));
    if (own >= 0) entries[own][1] = value;
    else entries.splice(next < 0 ? entries.length : next, 0, [key, value]);
  }
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** `written` is how a file says `before`; the result says `after`. `path` is empty for a whole level. */
export function revise(written: unknown, before: unknown, after: unknown, drawing: Drawing, path?: string): unknown {
  if (same(before, after)) return written;
  const isGrid = path !== undefined && (GRID_KEYS.includes(path.slice(1)) || path.startsWith('/covers/'));
  if (isGrid && Array.isArray(after)) return reviseGrid(written, before, after, path === '/board', drawing);
  if (path === '/covers' && isRecord(after))
    return reviseObject((written ?? {}) as Data, (before ?? {}) as Data, after, drawing, path);
  if (path === '/rules' && isRecord(written)) {
    const asObject = (rules: unknown): Data => (typeof rules === 'string' ? { preset: rules } : { ...(rules as Data) });
    return reviseObject(written, asObject(before), asObject(after), drawing);
  }
  if (isRecord(written) && isRecord(before) && isRecord(after))
    return reviseObject(written, before, after, drawing, path);
  if (Array.isArray(written) && Array.isArray(before) && Array.isArray(after) && written.length === before.length)
    return reviseList(written, before, after, drawing);
  return typeof written === 'string' && typeof before === 'number' && typeof after === 'number' ? `${after}` : after;
}
