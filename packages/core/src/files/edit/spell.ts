// A legend, backwards.
import { isRecord } from '../../arguments.js';
import { quote } from '../../error.js';
import { type Color, makeTile } from '../../level/tile.js';
import { type Data, valueIn } from '../data.js';
import type { LegendOptions } from '../legend.js';
import type { Mapping } from '../project/mapping.js';
import { cannotHold } from './own-data.js';
import type { Spell } from './redraw.js';

const symbolIn = (legend: Readonly<Record<string, string>>, cell: string): string | undefined =>
  Object.keys(legend).find((symbol) => legend[symbol].toLowerCase() === cell.toLowerCase());

/** A legend's keys are text, while a file may hold numbers and null. */
function typed(symbol: string, others: readonly unknown[]): unknown {
  const hasTextNumbers = others.some((other) => typeof other === 'string' && /^-?\d+$/.test(other));
  if (/^(null|~)$/.test(symbol)) return null;
  return `${Number(symbol)}` === symbol && !hasTextNumbers ? Number(symbol) : symbol;
}

/** A studio's file gets no symbol that it does not know. */
export function spellerOf({ legend = {}, mask }: LegendOptions, mapping?: Mapping): Spell {
  const symbols = { ...(mask && { 1: '?', 0: '_' }), ...legend, ...mapping?.legend };
  return (cell, used) => {
    if (used.has(cell)) return used.get(cell);
    const symbol = symbolIn(symbols, cell);
    if (symbol !== undefined) return typed(symbol, [...used.values()]);
    if (Object.keys(mapping?.legend ?? {}).length === 0) return cell;
    throw cannotHold("the file's form", `the cell ${quote(cell)}: the project's files.legend has no symbol for it`);
  };
}

/** The data with its goals' colours as the legend has them, if that is how the file names them. */
export function spelledGoals(data: Data, written: Data, mapping: Mapping): Data {
  const colors = [written.goals ?? []].flat().map((goal) => (isRecord(goal) ? valueIn(goal, 'color') : undefined));
  if (!data.goals || !colors.some((color) => color !== undefined && mapping.cellOf(color))) return data;
  const goals = (data.goals as Data[]).map((goal) => {
    const symbol =
      goal.color && symbolIn(mapping.legend, makeTile({ kind: 'gem', color: goal.color as Color }, {}, {}));
    return typeof symbol === 'string' ? { ...goal, color: typed(symbol, colors) } : goal;
  });
  return { ...data, goals };
}
