import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type Scalar,
  visit,
  type YAMLMap,
} from 'yaml';
import { type FaultPlace, printable, quote } from '../error.js';
import { levelFault } from '../level/fault.js';
import type { LevelPath } from './data.js';
import { FILE_LIMITS, nestingFault } from './limits.js';
import { refuseDottedCount } from './thousands.js';
import { hideCellMarks, showCellMarks, unfoldedText } from './yaml-rows.js';

const GRID_PATH = /^(\/level)?\/(board|jelly|locks|paint|covers\/[^/]+)$/i;
/** Where `0120` is text rather than a number. A file that is only a list is a board. */
const TEXT_PATH =
  /^(\/level)?\/(board|jelly|locks|paint|covers|name|order|spawners\/\[\]\/piece|refill\/queues|\[\])(\/|$)/i;

/** Web pages and word processors put these where a space was typed, and YAML takes them for letters. */
const NO_BREAK = '[\u00a0\u2007\u202f]';
const AFTER_KEY = new RegExp(`^ *(?:- +)?[\\w-]+:${NO_BREAK}|\\{ *\\w+:${NO_BREAK}|, \\w+:${NO_BREAK}(?=.*\\}$)`, 'm');
const IN_INDENT = new RegExp(`^ *-?${NO_BREAK}`, 'm');

class YamlReader {
  private readonly lines = new LineCounter();
  private readonly text: string;
  private readonly levelPath: LevelPath;
  readonly document: Document.Parsed;
  private aliases = 0;

  constructor(text: string, levelPath: LevelPath = (path) => path) {
    this.text = hideCellMarks(text);
    this.levelPath = levelPath;
    // The library's own check for repeated keys takes quadratic time.
    const composer = new Composer({ uniqueKeys: false, resolveKnownTags: false, keepSourceTokens: true });
    const [first, ...others] = composer.compose(this.tokens(), true, text.length);
    const [problem] = [...first.errors, ...first.warnings];
    const space = AFTER_KEY.exec(text) ?? (problem && IN_INDENT.exec(text));
    if (space) {
      const cause = 'this is a no-break space, which YAML does not take for a space; type it again';
      throw levelFault(this.placeOf(space.index + space[0].length - 1), cause);
    }
    if (problem) {
      throw levelFault(this.placeOf(problem.pos[0]), `not valid YAML: ${printable(showCellMarks(problem.message))}`);
    }
    const second = others.find(({ contents }) => !isScalar(contents) || contents.source !== '');
    if (second) throw levelFault(this.placeOf(second.range[0]), 'a second YAML document; a file holds one level');
    this.document = first;
  }

  read(): unknown {
    return this.dataOf(this.document.contents, '', 1);
  }

  private placeOf(offset: number): FaultPlace {
    const { line, col } = this.lines.linePos(offset);
    return { line, character: col };
  }

  /** Feeds the parser by hand, so that a file past a limit is refused before its tree is built. */
  private *tokens(): Generator<CST.Token> {
    const parser = new Parser(this.lines.addNewLine);
    this.lines.addNewLine(0);
    let count = 0;
    for (const lexeme of new Lexer().lex(this.text)) {
      if (++count > FILE_LIMITS.yamlTokens) {
        throw levelFault('', `too large for YAML, where the limit is ${FILE_LIMITS.yamlTokens} tokens; use JSON`);
      }
      yield* parser.next(lexeme);
      // The stack also holds the document and the scalar being read.
      if (parser.stack.length > FILE_LIMITS.nesting + 2) throw nestingFault(this.placeOf(parser.offset));
    }
    yield* parser.end();
  }

  private dataOf(node: ParsedNode | null, path: string, depth: number): unknown {
    if (node === null) return null;
    if (isScalar(node)) return this.scalarOf(node, this.levelPath(path));
    const place = this.placeOf(node.range[0]);
    if (isAlias(node)) {
      if (++this.aliases > FILE_LIMITS.yamlAliases) {
        throw levelFault(place, `too many aliases; the limit is ${FILE_LIMITS.yamlAliases}`);
      }
      const target = node.resolve(this.document) as ParsedNode | undefined;
      if (!target) throw levelFault(place, `the alias ${quote(node.source)} has no anchor; put text in quotes`);
      return this.dataOf(target, path, depth);
    }
    if (depth > FILE_LIMITS.nesting) throw nestingFault(place);
    if (isSeq(node)) return node.items.map((item) => this.dataOf(item, `${path}/[]`, depth + 1));
    return this.objectOf(node, path, depth);
  }

  private scalarOf(node: Scalar.Parsed, path: string): unknown {
    if (node.value === null && !path.endsWith('[]')) return null;
    if (GRID_PATH.test(path)) return showCellMarks(unfoldedText(node, this.text));
    if (typeof node.value === 'number') refuseDottedCount(node.source, () => path, this.placeOf(node.range[0]));
    const value = TEXT_PATH.test(path) ? node.source : node.value;
    return typeof value === 'string' ? showCellMarks(value) : value;
  }

  private objectOf(node: YAMLMap.Parsed, path: string, depth: number): unknown {
    const entries = new Map<string, unknown>();
    for (const { key, value } of node.items) {
      const place = this.placeOf((key ?? node).range[0]);
      if (!isScalar(key)) throw levelFault(place, 'a key must be text; put a row that starts with ? in quotes');
      const name = showCellMarks(key.source);
      if (entries.has(name)) throw levelFault(place, `the key ${quote(name)} is given twice`);
      entries.set(name, this.dataOf(value, `${path}/${name}`, depth + 1));
    }
    return Object.fromEntries(entries);
  }
}

export const readYaml = (text: string, levelPath?: LevelPath): unknown => new YamlReader(text, levelPath).read();

export const yamlTree = (text: string): ParsedNode | null => new YamlReader(text).document.contents;

/** The path of each key that has nothing written after it. */
export function blankKeys(text: string): string[][] {
  const paths: string[][] = [];
  visit(yamlTree(text), {
    Pair(_, pair, above) {
      if (!pair.value || (isScalar(pair.value) && pair.value.value === null && pair.value.source === ''))
        paths.push([...above.filter(isPair), pair].map(({ key }) => `${key}`));
    },
  });
  return paths;
}
