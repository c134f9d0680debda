import type { ValueNode } from '@humanwhocodes/momoa';
import { jsonTree, readJson } from '../json.js';
import { type Node, Rewriter, type Syntax } from './rewrite.js';

const LONGEST_INLINE = 60;

function nodeOf(value: ValueNode): Node {
  const span = { start: value.loc.start.offset, end: value.loc.end.offset };
  if (value.type === 'Array')
    return { ...span, entries: value.elements.map((item) => nodeOf(item.value)).map((node) => ({ ...node, node })) };
  if (value.type !== 'Object') return span;
  const entries = value.members.map(({ name, value: inner }) => ({
    key: name.type === 'String' ? name.value : name.name,
    start: name.loc.start.offset,
    end: inner.loc.end.offset,
    node: nodeOf(inner),
  }));
  return { ...span, entries };
}

function syntaxOf(text: string): Syntax {
  const step = /^[ \t]+(?=\S)/m.exec(text)?.[0] ?? '  ';
  const space = /": /.test(text) || !/":/.test(text) ? ' ' : '';
  const isTall = ({ start, end }: Node): boolean => text.slice(start, end).includes('\n');
  const inline = (value: unknown): string =>
    space ? JSON.stringify(value, null, 1).replace(/,\n */g, ', ').replace(/\n */g, '') : JSON.stringify(value);
  return {
    value: (value, node, parent) => (parent && typeof value === 'object' && isTall(node) ? undefined : inline(value)),
    entry(key, value, parent, indent) {
      const isLong = key === undefined ? parent.entries?.some(isTall) : inline(value).length > LONGEST_INLINE;
      const written = isTall(parent) && isLong ? JSON.stringify(value, null, step) : inline(value);
      return (key === undefined ? '' : `${JSON.stringify(key)}:${space}`) + written.replaceAll('\n', `\n${indent}`);
    },
  };
}

/** The JSON text with other data, in which all that is the same stays as it was written. */
export function rewriteJson(text: string, now: unknown): string {
  return new Rewriter(text, syntaxOf(text)).document(nodeOf(jsonTree(text)), readJson(text), now);
}
