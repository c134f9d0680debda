// Builders for the few JSON Schema keywords that levels need. `validate` walks the same data that editors are given.
// A schema library would take a third of what a page may spend on the whole game.

/** A JSON Schema; `Value` is the type of what it accepts. With no keywords it accepts anything. */
export interface Schema<Value = unknown> {
  readonly type?: 'string' | 'number' | 'integer' | 'boolean' | 'null' | 'array' | 'object';
  readonly enum?: readonly string[];
  readonly anyOf?: readonly Schema[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
  readonly items?: Schema;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly propertyNames?: Schema;
  readonly additionalProperties?: Schema | false;
  /** Never set; it carries the type. */
  readonly accepts?: Value;
}

export type Accepted<Of> = Of extends Schema<infer Value> ? Value : never;

type Fields = Record<string, Schema>;
type Entries<Of extends Fields> = { [Key in keyof Of]: Accepted<Of[Key]> };

export const anything: Schema = {};
export const nothing: Schema<null> = { type: 'null' };
export const flag: Schema<boolean> = { type: 'boolean' };
export const text: Schema<string> = { type: 'string' };
export const number: Schema<number> = { type: 'number' };

export function whole(minimum: number, maximum = Number.MAX_SAFE_INTEGER): Schema<number> {
  return { type: 'integer', minimum, maximum };
}

export function names<const Name extends string>(known: readonly Name[]): Schema<Name> {
  return { type: 'string', enum: known };
}

export function list<Item>(items: Schema<Item>, minItems?: number, maxItems?: number): Schema<Item[]> {
  return { type: 'array', items, minItems, maxItems };
}

/** The choices must differ in type, which is how `validate` tells the one that an author meant. */
export function either<Choices extends Schema[]>(...anyOf: Choices): Schema<Accepted<Choices[number]>> {
  return { anyOf };
}

export function object<Required extends Fields, Optional extends Fields>(
  required: Required,
  optional: Optional,
): Schema<Entries<Required> & Partial<Entries<Optional>>> {
  const properties = { ...required, ...optional };
  return { type: 'object', properties, required: Object.keys(required), additionalProperties: false };
}

/** Lets an object have keys beyond its own, which someone else checks. */
export function open<Value>(schema: Schema<Value>): Schema<Value & Record<string, unknown>> {
  return { ...(schema as Schema<never>), additionalProperties: anything };
}

export function table<Value>(values: Schema<Value>, propertyNames = text): Schema<Record<string, Value>> {
  return { type: 'object', propertyNames, additionalProperties: values };
}
