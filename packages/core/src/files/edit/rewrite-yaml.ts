import { type CST, isMap, isSeq, type ParsedNode, stringify } from 'yaml';
import { yamlText } from '../write.js';
import { yamlTree } from '../yaml.js';
import { showCellMarks } from '../yaml-rows.js';
import { type Entry, type Node, Rewriter, type Syntax } from './rewrite.js';

function entriesOf(parsed: ParsedNode, text: string): Entry[] | undefined {
  if (isMap(parsed)) {
    return parsed.items.map(({ key, value }) => {
      const node = value ? nodeOf(value, text) : { start: key.range[1], end: key.range[1] };
      return { key: showCellMarks((key as { source: string }).source), start: key.range[0], end: node.end, node };
    });
  }
  if (!isSeq(parsed)) return undefined;
  const tokens = (parsed.srcToken as CST.BlockSequence).items.flatMap(({ start }) => start);
  const dashes = tokens.filter(({ type }) => type === 'seq-item-ind');
  return parsed.items
    .map((item) => nodeOf(item, text))
    .map((node, at) => ({ start: dashes[at]?.offset ?? node.start, end: node.end, node }));
}

function nodeOf(parsed: ParsedNode, text: string): Node {
  const entries = entriesOf(parsed, text);
  const [start, end] = parsed.range;
  if (!entries?.length || (parsed as { flow?: boolean }).flow)
    return { start, end: start + text.slice(start, end).trimEnd().length, entries };
  // A block owns the rest of its last line, so that a comment there stays with its entry.
  return { start: entries[0].start, end: `${text}\n`.indexOf('\n', entries.at(-1)?.end), entries, isBlock: true };
}

const inline = (value: unknown): string =>
  stringify([value], { collectionStyle: 'flow', lineWidth: 0, doubleQuotedAsJSON: true, aliasDuplicateObjects: false })
    .trim()
    .slice(2, -2);

function scalarLike(value: string, old: string): string | undefined {
  if (/^[|>].*\n/.test(old)) {
    const [header, indent] = /^.*\n+( *)/.exec(old) as string[];
    return header + value.trim().replace(/\n(?=.)/g, `\n${indent}`);
  }
  if (value.includes('\n')) return undefined;
  if (old[0] === '"') return JSON.stringify(value);
  if (old[0] === "'") return `'${value.replaceAll("'", "''")}'`;
  // What YAML would quote but the author did not is a row, such as `0120` or `? ? R`, which is read as it looks.
  const isRow =
    old !== '' && inline(old) !== old && /^[\w?*.][^#:]*$/.test(value) && old.includes(',') >= value.includes(',');
  return isRow ? value : inline(value);
}

function syntaxOf(text: string, tall: readonly string[]): Syntax {
  return {
    value(value, { start, end, isBlock }, parent) {
      if (isBlock || start === end) return undefined;
      if (typeof value === 'string') return scalarLike(value, text.slice(start, end));
      return parent?.isBlock && inline(value).length > 80 ? undefined : inline(value);
    },
    entry(key, value, { isBlock }, indent) {
      if (!isBlock) return key === undefined ? inline(value) : `${inline(key)}: ${inline(value)}`;
      const written = yamlText(key === undefined ? [value] : { [key]: value }, tall);
      return written.trimEnd().replaceAll('\n', `\n${indent}`);
    },
  };
}

/** The YAML text, which holds `old`, with other data. All that is the same stays. A new `tall` key gets many lines. */
export function rewriteYaml(text: string, old: unknown, now: object, tall: readonly string[] = []): string {
  const root = old === null ? null : yamlTree(text);
  if (!root) return text.replace(/(?<=.)$/, '\n') + yamlText(now, tall);
  return new Rewriter(text, syntaxOf(text, tall)).document(nodeOf(root, text), old, now);
}
