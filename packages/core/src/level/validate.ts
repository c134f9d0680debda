import { isRecord } from '../arguments.js';
import { printable, quote } from '../error.js';
import { findName, levelFault, pickName, unknownName } from './fault.js';
import { nothing, type Schema } from './schema-parts.js';
import { COLORS, colorOfSymbol } from './tile.js';

export function withoutUndefined<Data extends object>(data: Data): Data {
  return Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined)) as Data;
}

const KINDS: Record<NonNullable<Schema['type']>, [description: string, fits: (value: unknown) => boolean]> = {
  object: ['an object', isRecord],
  array: ['a list', Array.isArray],
  string: ['text', (value) => typeof value === 'string'],
  number: ['a number', Number.isFinite],
  integer: ['a whole number', Number.isInteger],
  boolean: ['true or false', (value) => typeof value === 'boolean'],
  null: ['null', (value) => value === null],
};

const fits = ({ type }: Schema, value: unknown): boolean => !type || KINDS[type][1](value);
const describe = (schema: Schema): string => schema.enum?.join(', ') ?? KINDS[schema.type ?? 'null'][0];

/** What a value means where the schema wants another type, as sheets and forms give everything as text. */
function convert(schema: Schema, value: unknown): unknown {
  const word = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
  if (schema.enum === COLORS) return colorOfSymbol(word) ?? value;
  if (schema.type === 'boolean' && /^(true|yes|on|false|no|off)$/i.test(word)) return /^(t|y|on)/i.test(word);
  // `1.000` stays text, since it is a thousand in half the world. Adding 0 turns -0 into the 0 that JSON keeps.
  const isNumeral = /^[+-]?(\d+(\.(?!\d{3}$)\d+)?|0\.\d+)$/.test(word);
  if (schema.type === 'integer' && /^[1-9]\d{0,2}(,\d{3})+$/.test(word)) return Number(word.replaceAll(',', ''));
  return isNumeral && (schema.type === 'number' || schema.type === 'integer') ? Number(word) + 0 : value;
}

function checkRange(place: string, amount: number, unit: string, least = -Infinity, most = Infinity): void {
  if (amount < least) throw levelFault(place, `expected at least ${least}${unit}, not ${amount}`);
  if (amount > most) throw levelFault(place, `the limit is ${most}${unit}, not ${amount}`);
}

function validateObject(schema: Schema, value: Record<string, unknown>, place: string): Record<string, unknown> {
  const { properties = {}, required = [], propertyNames = {}, additionalProperties } = schema;
  const within = (key: string): string => (place ? `${place}.${printable(key)}` : key);
  const known = Object.keys(properties);
  const checked = new Map<string, unknown>();
  for (const [written, entry] of Object.entries(value)) {
    const own = findName(written, known);
    const entrySchema = own ? properties[own] : additionalProperties;
    if (!entrySchema) throw unknownName(place, 'key', written, known);
    const key = own ?? (validate(propertyNames, written, place) as string);
    if (checked.has(key)) throw levelFault(within(key), 'this key is given twice');
    // Programs write null for a setting they leave out.
    const isAbsent =
      entry === undefined ||
      (entry === null && own && !required.includes(own) && !entrySchema.anyOf?.includes(nothing));
    checked.set(key, isAbsent ? undefined : validate(entrySchema, entry, within(key)));
  }
  const missing = required.find((key) => checked.get(key) === undefined);
  if (missing) throw levelFault(within(missing), 'this key is required');
  return withoutUndefined(Object.fromEntries(checked));
}

/** Checks a value and respells its keys and names in the schema's letter case. The first fault is thrown with its place. */
export function validate<Value>(schema: Schema<Value>, written: unknown, place: string): Value {
  const choices = schema.anyOf ?? [schema];
  const choice =
    choices.find((each) => fits(each, written)) ?? choices.find((each) => fits(each, convert(each, written)));
  if (!choice) throw levelFault(place, `expected ${choices.map(describe).join(' or ')}, not ${quote(written)}`);
  let value = convert(choice, written);
  if (choice.enum) value = pickName(place, 'name', value as string, choice.enum);
  else if (typeof value === 'string') checkRange(place, value.length, ' characters', 0, choice.maxLength);
  else if (typeof value === 'number') checkRange(place, value, '', choice.minimum, choice.maximum);
  else if (choice.type === 'object') value = validateObject(choice, value as Record<string, unknown>, place);
  else if (choice.items && Array.isArray(value)) {
    const { items } = choice;
    checkRange(place, value.length, ' entries', choice.minItems, choice.maxItems);
    value = Array.from(value, (item, index) => validate(items, item, `${place}[${index + 1}]`));
  }
  return value as Value;
}
