// Gives a JSON or YAML text new data, and touches only the characters of what changed.
import { isRecord } from '../../arguments.js';
import { type Data, same } from '../data.js';

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Node extends Span {
  /** For an object or a list. */
  readonly entries?: readonly Entry[];
  /** Whether its entries are set out by indentation, with no brackets or commas. */
  readonly isBlock?: boolean;
}

/** From its key or its dash to the end of its value. */
export interface Entry extends Span {
  readonly key?: string;
  readonly node: Node;
}

export interface Syntax {
  /** A value to stand where `node` does, or undefined if its whole entry must be written anew. */
  value(value: unknown, node: Node, parent?: Node): string | undefined;
  /** An entry of `parent`, whose lines after the first start with `indent`. */
  entry(key: string | undefined, value: unknown, parent: Node, indent: string): string;
}

/** An entry of the result, and the index of the old one that it comes from. */
interface Slot {
  readonly key?: string;
  readonly value: unknown;
  readonly from?: number;
}

const lineStart = (text: string, at: number): number => text.lastIndexOf('\n', at - 1) + 1;
const lineEnd = (text: string, at: number): number => `${text}\n`.indexOf('\n', at);

/** Items that moved are followed, where the list has no two alike. The others pair up by their place from either end. */
function slotsOfList(old: readonly unknown[], now: readonly unknown[]): Slot[] {
  const places = new Map(old.map((item, at) => [JSON.stringify(item), at]));
  const moved = now.map((item) => places.get(JSON.stringify(item)));
  const found = moved.filter((from) => from !== undefined);
  const isShifted = old.length !== now.length || found.length === now.length;
  if (isShifted && places.size === old.length && new Set(found).size === found.length) {
    const taken = new Set(found);
    return now.map((value, at) => ({ value, from: moved[at] ?? (at < old.length && !taken.has(at) ? at : undefined) }));
  }
  const most = Math.min(old.length, now.length);
  let tail = 0;
  while (tail < most && same(old.at(-1 - tail), now.at(-1 - tail))) tail++;
  return now.map((value, at) => {
    if (at >= now.length - tail) return { value, from: at + old.length - now.length };
    return { value, from: at < most - tail ? at : undefined };
  });
}

/** Old keys keep their order, and a new one follows the key that it follows in `now`. */
function slotsOfObject(entries: readonly Entry[], now: Data): Slot[] {
  const keys = Object.keys(now).filter((key) => now[key] !== undefined);
  const slots: Slot[] = entries.flatMap(({ key = '' }, from) =>
    keys.includes(key) ? { key, value: now[key], from } : [],
  );
  for (const [at, key] of keys.entries()) {
    if (entries.some((entry) => entry.key === key)) continue;
    slots.splice(at && slots.findIndex((slot) => slot.key === keys[at - 1]) + 1, 0, { key, value: now[key] });
  }
  return slots;
}

export class Rewriter {
  private readonly text: string;
  private readonly syntax: Syntax;

  constructor(text: string, syntax: Syntax) {
    this.text = text;
    this.syntax = syntax;
  }

  document(root: Node, old: unknown, now: unknown): string {
    const [head, tail] = [this.text.slice(0, root.start), this.text.slice(root.end)];
    return head + (this.node(root, old, now) ?? JSON.stringify(now)) + tail;
  }

  private node(node: Node, old: unknown, now: unknown, parent?: Node): string | undefined {
    if (same(old, now)) return this.text.slice(node.start, node.end);
    const { entries = [] } = node;
    const isList = Array.isArray(old) && Array.isArray(now);
    const slots = isList ? slotsOfList(old, now) : isRecord(old) && isRecord(now) ? slotsOfObject(entries, now) : [];
    if (entries.length === 0 || slots.length === 0) return this.syntax.value(now, node, parent);
    const indent = this.text.slice(lineStart(this.text, entries[0].start), entries[0].start).replace(/\S/g, ' ');
    const texts = slots.map(({ key, value, from }) => {
      const entry = from === undefined ? undefined : entries[from];
      const inner = entry && this.node(entry.node, (old as Data)[entry.key ?? from ?? 0], value, node);
      if (entry && inner !== undefined) return this.text.slice(entry.start, entry.node.start) + inner;
      return this.syntax.entry(key, value, node, indent);
    });
    return node.isBlock ? this.block(entries, slots, texts, indent) : this.flow(node, entries, slots, texts);
  }

  /** An entry takes along the comments above it and on its last line. Those above one that is removed stay. */
  private block(entries: readonly Entry[], slots: readonly Slot[], texts: readonly string[], indent: string): string {
    const { text } = this;
    const kept = new Set(slots.map(({ from }) => from));
    const above = (at: number): string => {
      const own = at > 0 ? text.slice(lineEnd(text, entries[at - 1].end) + 1, lineStart(text, entries[at].start)) : '';
      return at > 0 && !kept.has(at - 1) ? above(at - 1) + own : own;
    };
    const lines = slots.map(({ from }, at) => {
      if (from === undefined) return indent + texts[at];
      const { end } = entries[from];
      return above(from) + indent + texts[at] + text.slice(end, lineEnd(text, end));
    });
    const left = kept.has(entries.length - 1) ? '' : above(entries.length - 1);
    return `${lines.join('\n')}\n${left}`.slice(0, -1).replace(/^ +/, '');
  }

  private flow(node: Node, entries: readonly Entry[], slots: readonly Slot[], texts: readonly string[]): string {
    const { text } = this;
    const opening = text.slice(node.start, entries[0].start);
    const gapBefore = (at: number): string => text.slice(entries[at - 1].end, entries[at].start);
    const usual = `,${/\n?[ \t]*$/.exec(entries.length > 1 ? gapBefore(1) : opening.includes('\n') || !text.includes(': ') ? opening : ' ')}`;
    const joined = slots.map(({ from }, at) => (at === 0 ? '' : from ? gapBefore(from) : usual) + texts[at]);
    return opening + joined.join('') + text.slice(entries[entries.length - 1].end, node.end);
  }
}
