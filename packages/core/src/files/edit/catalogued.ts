// A level does not record which of its rows came from the catalogue, but its file should name them and not spell them out.
import { isRecord } from '../../arguments.js';
import { findName } from '../../level/fault.js';
import type { Level } from '../../level/level.js';
import { parseLevel } from '../../level/parse-level.js';
import { CATALOGUE } from '../../rules/catalogue.js';
import { type Data, same } from '../data.js';
import { changeRules, ownRules, rulesObject } from '../project/inherit.js';

const rowsIn = (rules: unknown): string[] =>
  isRecord(rules) ? Object.keys({ ...(rules.effects as Data), ...(rules.blockers as Data) }) : [];

/** `ownRules`, given that these names are taken from the catalogue. */
export function rulesNaming(level: Level, shared: unknown, catalogue: readonly string[]): unknown {
  if (catalogue.length === 0) return ownRules(level, shared);
  const { preset, ...changes } = (ownRules(level, changeRules(shared, { catalogue })) ?? {}) as Data;
  return { ...(preset !== undefined && { preset }), catalogue, ...changes };
}

/** The names that a file's own `rules` take from the catalogue. */
export function catalogueIn(rules: unknown): string[] {
  const names = (rulesObject(rules).catalogue ?? []) as string[];
  return names.flatMap((name) => findName(name, rowsIn(CATALOGUE)) ?? []);
}

/** Whether the last of `names` then needs no row of its own, and the tables keep their order, which decides who acts first. */
function mayName(level: Level, shared: unknown, names: readonly string[]): boolean {
  try {
    const own = rulesNaming(level, shared, names);
    const { rules } = parseLevel({ board: '.', rules: changeRules(shared, own) }, { plugins: level.plugins });
    return !rowsIn(own).includes(names[names.length - 1]) && same(rowsIn(rules), rowsIn(level.rules));
  } catch {
    // The catalogue's row clashes with the level's other rules.
    return false;
  }
}

/** What a level's file should name: those of `named` that it still has, and its rows that `before` lacked. */
export function catalogueFor(level: Level, shared: unknown, before?: Level, named: readonly string[] = []): string[] {
  const [has, had, known] = [level.rules, before?.rules, CATALOGUE].map(rowsIn);
  const names = named.filter((name) => has.includes(name));
  const added = rowsIn(ownRules(level, shared)).filter((name) => known.includes(name) && !had.includes(name));
  for (const name of added) if (mayName(level, shared, [...names, name])) names.push(name);
  // A row that the next one needs comes with it.
  return names.filter((name, at) => named.includes(name) || CATALOGUE.needs[names[at + 1]] !== name);
}
