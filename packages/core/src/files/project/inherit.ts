// What a level takes from its project, and the reverse: what a level must say for itself.
import { isRecord } from '../../arguments.js';
import type { Level } from '../../level/level.js';
import { makeLevel } from '../../level/make-level.js';
import { parseLevel } from '../../level/parse-level.js';
import { levelSchema } from '../../level/schema.js';
import { validate, withoutUndefined } from '../../level/validate.js';
import { modernTables } from '../../rules/standard.js';
import { changedKeys, type Data, keyIn, mapValues, same, valueIn } from '../data.js';
import type { Project } from './project.js';

export type Shared = Pick<Project, 'rules' | 'defaults'>;

/** Tables whose rows are changed key by key. */
const ROW_TABLES = ['blockers', 'effects'];

export function rulesObject(written: unknown): Data {
  const rules = validate(levelSchema.properties?.rules ?? {}, written ?? {}, 'rules');
  if (!isRecord(rules)) return { preset: rules };
  return typeof rules.catalogue === 'string'
    ? { ...rules, catalogue: rules.catalogue.match(/[^\s,;]+/g) ?? [] }
    : rules;
}

function changeEntry(table: string, name: string, base: unknown, change: unknown): unknown {
  // Only a shape of the preset is there to be removed once the two are one.
  if (table === 'shapes' && change === null && base && !Object.hasOwn(modernTables.shapes, name)) return undefined;
  return ROW_TABLES.includes(table) && isRecord(base) && isRecord(change) ? { ...base, ...change } : change;
}

/** One `rules` that means `changes` applied to `base`. */
export function changeRules(base: unknown, changes: unknown): unknown {
  if (base === undefined) return changes;
  const rules = rulesObject(base);
  const changed = mapValues(rulesObject(changes), (change, key) => {
    const old = rules[key];
    if (Array.isArray(old) && Array.isArray(change))
      return [...old, ...change.filter((item) => !old.some((other) => same(item, other)))];
    if (!isRecord(old) || !isRecord(change)) return change;
    return withoutUndefined({
      ...old,
      ...mapValues(change, (entry, name) => changeEntry(key, name, old[name], entry)),
    });
  });
  return { ...rules, ...changed };
}

/** A level's data with what its project supplies. A key of its own wins, even one that is null. */
export function inherit(own: unknown, { rules, defaults = {} }: Shared): unknown {
  if (!isRecord(own)) return own;
  const supplied = Object.entries(defaults).filter(([key]) => !keyIn(own, key));
  const data = { ...Object.fromEntries(supplied), ...own };
  if (rules === undefined) return data;
  return { ...data, [keyIn(own, 'rules') ?? 'rules']: changeRules(rules, valueIn(own, 'rules')) };
}

/** The entries of `wanted` that differ from `given`. One that it lacks is put back as the level has it in play. */
function ownEntries(given: Data, wanted: Data, inPlay: Data, path: readonly string[]): Data {
  const entries = changedKeys(given, wanted).map((key) => {
    const [old, now, played] = [given[key], wanted[key], inPlay[key]];
    if (path.length === 0 && Array.isArray(old))
      return [key, ((now ?? []) as unknown[]).filter((item) => !old.some((other) => same(item, other)))];
    const isTable = path.length === 0 || (path.length === 1 && ROW_TABLES.includes(path[0]));
    if (isTable && isRecord(old) && isRecord(played))
      return [key, ownEntries(old, (now ?? {}) as Data, played, [...path, key])];
    return [key, now !== undefined ? now : (played ?? (typeof old === 'boolean' ? false : null))];
  });
  return Object.fromEntries(entries);
}

/** The least that a level's own `rules` must say under its project's. Undefined if that is nothing. */
export function ownRules(level: Level, shared: unknown): unknown {
  const whole = makeLevel(level).rules;
  if (shared === undefined) return whole;
  const wanted = rulesObject(whole);
  const refill = level.refill.source === 'random' ? 'random' : 'none';
  const bare = { board: '.', refill, rules: changeRules(shared, wanted.preset) };
  const given = rulesObject(makeLevel(parseLevel(bare, { plugins: level.plugins })).rules);
  const own = ownEntries(given, wanted, { ...level.rules }, []);
  if (wanted.preset !== (rulesObject(shared).preset ?? 'classic')) return { preset: wanted.preset, ...own };
  return Object.keys(own).length > 0 ? own : undefined;
}
