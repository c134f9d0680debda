import { describe, expect, it } from 'vitest';
import { makeLevel } from '../index.js';
import { refusalOf } from '../testing/refusal.js';
import { FILE_LIMITS, type ReadOptions, readLevel } from './index.js';

const rows = (input: string | Uint8Array, options?: ReadOptions) => makeLevel(readLevel(input, options)).board;

describe.each([
  ['level.json', '{\n  "name": "Übung",\n  "board": ["R B", "G Y"]\n}\n'],
  ['level.YML', 'name: Übung\nboard: |\n  R B\n  G Y\n'],
  ['level.csv', 'Übung,\nR,B\nG,Y\n'],
])('%s', (fileName, text) => {
  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
    ['a string with a mark', `\uFEFF${text}`],
    ['UTF-16LE', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['no last line end', text.trimEnd()],
    ['blank lines around', `\n\n${text}\n\n`],
  ])('reads the same as %s, with or without its name', (_, input) => {
    for (const options of [{ fileName }, {}]) {
      expect(makeLevel(readLevel(input, options))).toMatchObject({ name: 'Übung', board: ['R B', 'G Y'] });
    }
  });
});

describe('a file that is no level', () => {
  it.each<[string, string | Uint8Array]>([
    ['the file is empty', ' \r\n'],
    ['the file is too large; the limit is 2000000 bytes', new Uint8Array(FILE_LIMITS.bytes + 1)],
    ['line 2: not valid UTF-8; save the file as UTF-8', Buffer.from('moves: 3\nÜbung\nRB', 'latin1')],
    ['this is not a text file', Buffer.from('PK\x03\x04\x14\0\0\xff', 'latin1')],
    ['link: it holds no game', 'https://example.org/'],
  ])('%s', (message, input) => expect(refusalOf(() => readLevel(input))).toContain(message));
});

describe('JSON', () => {
  it('takes comments, trailing commas and a bare board', () => {
    expect(rows('// draft\n{ /* a, */ "board": ["RB",], }')).toEqual(['R B']);
    expect(rows('[[1, 2], [3, 4]]')).toEqual(['R B', 'G Y']);
  });

  it.each([
    ['line 2, column 2: the key "moves" is given twice', '{"moves": 1,\n "moves": 2}'],
    ['line 1, column 15: not valid JSON', '{"board": "R" "moves": 2}'],
    ['straight double quotes', '{“board”: "R"}'],
    ['straight double quotes', '{board: "R"}'],
    ['the file ends before its last bracket', '{"board": ["R"'],
    ['not valid JSON', '{"board": "R"} {"board": "B"}'],
    ['line 1, column 33: lists and objects are nested too deeply', '['.repeat(100_000)],
    ['unknown key "__proto__"', '{"board": "R", "__proto__": {}}'],
  ])('%s', (message, text) => expect(refusalOf(() => readLevel(text, { format: 'json' }))).toContain(message));
});

describe('YAML', () => {
  const read = (text: string) => makeLevel(readLevel(text, { format: 'yaml' }));

  it('reads rows and names as text', () => {
    const text = 'name: 007\nboard: [0123, 0456]\njelly:\n- 0120\n- 0000\nlocks: |\n  0010\n  0000\n';
    expect(read(`${text}refill:\n  queues:\n  - 12345678123456781234\n  -\n  - * R\n  - 1\n`)).toMatchObject({
      name: '007',
      board: ['. R B G', '. Y P O'],
      jelly: ['0120', '0000'],
      locks: ['0010', '0000'],
      refill: { queues: ['RBGYPOWCRBGYPOWCRBGY', '', '*R', 'R'] },
    });
  });

  it.each([
    'board:\n  - ? ? R\n  - * B ?',
    'board:\n- ??R # top\n# then\n- *B?',
    'board:\n  - [?, ?, R]\n  - [*, B, ?]',
    'board: [??R, *B?]',
    '{ board: [? ? R, * B ?] }',
    'board:\n  ? ? R\n  * B ?\nmoves: 3',
    'board: >\n  ? ? R\n  * B ?',
    'board: "? ? R\n  * B ?"',
    'board: "? ? R\\n* B ?"',
    'meta: &top ??R\nboard:\n  - *top\n  - *B?',
    '---\nboard: [??R, *B?]\n---\n',
  ])('reads %j as it looks', (text) => expect(read(text).board).toEqual(['? ? R', '* B ?']));

  const laughs = [...'bcdefgh'].map((name, i) => `  ${name}: &${name} [${Array(9).fill(`*${'abcdefg'[i]}`)}]`);
  it.each([
    ['line 2, column 1: the key "board" is given twice', 'board: R\nboard: B'],
    ['line 2, column 1: not valid YAML', 'board:\n\t- RB'],
    ['a second YAML document', 'board: R\n---\nboard: B'],
    ['not valid YAML: Unresolved tag', 'board: !include other.yaml'],
    ['line 1, column 7: the alias "star" has no anchor', 'name: *star\nboard: R'],
    ['a key must be text', 'board: R\n? [a]\n: 1'],
    ['too many aliases; the limit is 100', `board: R\nmeta:\n  a: &a [0]\n${laughs.join('\n')}`],
    ['nested too deeply', 'board: R\nmeta: &a [*a]'],
    ['nested too deeply', `meta: ${'['.repeat(100_000)}`],
    ['nested too deeply', '- '.repeat(100_000)],
    ['the limit is 100000 tokens', `meta: [${'1,'.repeat(500_000)}]`],
  ])('%s', (message, text) => expect(refusalOf(() => read(text))).toContain(message));
});

describe('legends and masks', () => {
  it('maps symbols on the board and in queues, but not in layers', () => {
    const text = '{"board": ["apple # 1"], "jelly": ["101"], "refill": {"queues": ["APPLE", "1G", ""]}}';
    expect(makeLevel(readLevel(text, { legend: { apple: 'R', '#': 'S', 1: 'B+' } }))).toMatchObject({
      board: ['R S B+'],
      jelly: ['101'],
      refill: { queues: ['R', 'B+ G', ''] },
    });
  });

  it('swaps symbols at once, and tells two spellings apart', () => {
    expect(rows('###\nRBa\nBRA', { legend: { '#': '_', R: 'B', B: 'R', a: 'G', A: 'Y' } })).toEqual([
      '_ _ _',
      'B R G',
      'R B Y',
    ]);
  });

  it('reads 0 and 1 only when told what they mean', () => {
    expect(refusalOf(() => rows('0,1\n1,1'))).toContain('like a mask');
    expect(rows('0,1\n1,X', { mask: true })).toEqual(['_ ?', '? X']);
    expect(rows('0,1\n1,1', { legend: { 1: 'G' } })).toEqual(['. G', 'G G']);
    expect(refusalOf(() => rows('0,1\n1,2', { mask: true }))).toContain('cell b2: a mask has only the digits 0 and 1');
  });

  it('says what a legend needs to give a modern cell', () => {
    expect(refusalOf(() => rows('R a', { legend: { a: 'M' } }))).toBe(
      'legend: "a" stands for "M", which is a cell only if the file says "rules: modern"',
    );
    expect(readLevel('rules: modern\nR a', { legend: { a: 'M' } }).board).toEqual([['R', 'M']]);
  });

  it('refuses a faulty legend', () => {
    expect(refusalOf(() => rows('Ra', { legend: { a: 'Z' } }))).toBe('legend: "a" stands for "Z", which is not a cell');
    expect(refusalOf(() => rows('R', { legend: { 'a b': 'R' } }))).toContain('legend: "a b" cannot be a symbol');
  });
});
