import type * as z from 'zod/mini';
import { printable, quote } from '../error.js';
import { levelFault, pickName, unknownName } from './fault.js';
import { colorOfSymbol } from './tile.js';

type Schema = z.core.$ZodType;
type Definition = z.core.$ZodTypes['_zod']['def'];

const definitionOf = (schema: Schema): Definition => schema._zod.def as Definition;
const within = (place: string, key: PropertyKey): string =>
  typeof key === 'number' ? `${place}[${key + 1}]` : [place, printable(String(key))].filter(Boolean).join('.');

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const KINDS: Record<string, [description: string, fits: (value: unknown) => boolean]> = {
  object: ['an object of keys and values', isRecord],
  record: ['an object of keys and values', isRecord],
  array: ['a list', Array.isArray],
  string: ['text', (value) => typeof value === 'string'],
  enum: ['a name', (value) => typeof value === 'string'],
  number: ['a number', (value) => typeof value === 'number'],
  boolean: ['true or false', (value) => typeof value === 'boolean'],
};

const SWITCH_WORDS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

/** Sheets and forms give numbers as text. `1.000` stays text, since it is a thousand in half the world. */
function asNumber(value: unknown): unknown {
  const isNumeral = typeof value === 'string' && /^[+-]?\d+(\.(?!\d{3}$)\d+)?$/.test(value.trim());
  return isNumeral || typeof value === 'number' ? Number(value) + 0 : value;
}

function describeKind(schema: Schema): string {
  const definition = definitionOf(schema);
  return definition.type === 'enum' ? Object.keys(definition.entries).join(' or ') : KINDS[definition.type][0];
}

function alignKeys(value: Record<string, unknown>, place: string, align: (key: string) => [string, Schema]): unknown {
  const aligned = new Map<string, unknown>();
  for (const [key, entry] of Object.entries(value)) {
    const [name, schema] = align(key);
    if (aligned.has(name)) throw levelFault(within(place, name), 'this key is given twice');
    // Programs write null for a setting they leave out.
    const isAbsent = entry === undefined || (entry === null && definitionOf(schema).type === 'optional');
    aligned.set(name, isAbsent ? undefined : alignWith(schema, entry, within(place, name)));
  }
  return Object.fromEntries([...aligned].filter(([, entry]) => entry !== undefined));
}

/**
 * Respells keys and names in the schema's letter case, and picks each union's branch by the kind of value,
 * so that a fault is reported against the branch the author meant.
 */
function alignWith(schema: Schema, value: unknown, place: string): unknown {
  const definition = definitionOf(schema);
  switch (definition.type) {
    case 'optional':
    case 'nullable':
      return value === null && definition.type === 'nullable' ? null : alignWith(definition.innerType, value, place);
    case 'union': {
      const branchFor = (candidate: unknown): Schema | undefined =>
        definition.options.find((option) => KINDS[definitionOf(option).type][1](candidate));
      const branch = branchFor(value) ?? branchFor(asNumber(value));
      if (branch) return validate(branch, value, place);
      throw levelFault(place, `expected ${definition.options.map(describeKind).join(' or ')}, not ${quote(value)}`);
    }
    case 'enum': {
      const names = Object.keys(definition.entries);
      const color = names[0] === 'red' ? colorOfSymbol(String(value)) : undefined;
      if (color || typeof value === 'string') return color ?? pickName(place, 'name', value as string, names);
      throw levelFault(place, `expected ${describeKind(schema)}, not ${quote(value)}`);
    }
    case 'number':
      return asNumber(value);
    case 'boolean':
      return typeof value === 'string' ? (SWITCH_WORDS.get(value.trim().toLowerCase()) ?? value) : value;
    case 'array':
      return Array.isArray(value)
        ? value.map((item, i) => alignWith(definition.element, item, within(place, i)))
        : value;
    case 'record':
      if (!isRecord(value)) return value;
      return alignKeys(value, place, (key) => [
        alignWith(definition.keyType, key, place) as string,
        definition.valueType,
      ]);
    case 'object':
      if (!isRecord(value)) return value;
      return alignKeys(value, place, (key) => {
        const names = Object.keys(definition.shape);
        const name = names.find((known) => known.toLowerCase() === key.trim().toLowerCase());
        if (name) return [name, definition.shape[name]];
        if (definition.catchall && definitionOf(definition.catchall).type === 'unknown')
          return [key, definition.catchall];
        throw unknownName(place, 'key', key, names);
      });
    default:
      return value;
  }
}

function describeIssue(issue: z.core.$ZodIssue): string {
  if (issue.input === undefined) return 'this key is required';
  const unit = typeof issue.input === 'number' ? '' : typeof issue.input === 'string' ? ' characters' : ' entries';
  const given = unit ? '' : `, not ${issue.input}`;
  switch (issue.code) {
    case 'too_big':
      return `the limit is at most ${issue.maximum}${unit}${given}`;
    case 'too_small':
      return `expected at least ${issue.minimum}${unit}${given}`;
    case 'invalid_type':
      return `expected ${KINDS[issue.expected]?.[0] ?? 'a whole number'}, not ${quote(issue.input)}`;
    default:
      return `${quote(issue.input)} is not allowed here`;
  }
}

/** Checks a value against a schema, in any letter case. The first fault is thrown with its place. */
export function validate<Checked extends Schema>(schema: Checked, value: unknown, place: string): z.infer<Checked> {
  const result = (schema as unknown as z.ZodMiniType).safeParse(alignWith(schema, value, place), { reportInput: true });
  if (result.success) return result.data as z.infer<Checked>;
  const [issue] = result.error.issues;
  throw levelFault(issue.path.reduce<string>(within, place), describeIssue(issue));
}
