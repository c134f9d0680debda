import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createGame, makeLevel, parseLevel } from '../../index.js';
import { refusalOf } from '../../testing/refusal.js';
import { editProject, readLevel, readProject, writeNewLevel, writeWholeLevel } from '../index.js';
import { edit } from '../testing/edit.js';

const project = readProject(`
rules: { preset: modern, minRun: 4, blockers: { vase: { symbol: V, place: loose, hitBy: [beside, blast] } } }
defaults: { colors: 4, moves: 20, goals: [{ type: break, blocker: vase }] }`);
const options = { project, format: 'yaml' } as const;
const read = (text: string) => readLevel(text, options);

it('opens a project of version 1', () => {
  expect(readProject(readFileSync(new URL('../fixtures/project-v1.yaml', import.meta.url)))).toEqual({
    rules: { preset: 'modern', finale: false },
    defaults: { colors: 5, stars: [1000, 2000, 3000] },
    order: ['intro', '010', 'caves/2.json'],
    targets: { default: [0.4, 0.6], intro: [0.85, 0.95], 'caves/2.json': [0.1, 0.25] },
    bot: 'average',
    skin: { gems: { red: { name: 'apple', picture: 'art/apple.png' } } },
    files: {
      keys: { grid: 'board', 'aims.*.amount': 'goals.*.count', stars: null },
      legend: { 0: '?', null: '_', box: 'X' },
      firstRow: 'bottom',
    },
  });
});

it.each([
  ['version: 2\nnew: 1', 'version: this release reads project version 1, not 2'],
  ['', 'the file is empty'],
  ['rules:\n  preset:', 'rules.preset: this key has no value'],
  ['moves: 20', 'moves: this key belongs under defaults'],
  ['default: { moves: 20 }', 'did you mean "defaults"?'],
  ['defaults: { moves: 1.000 }', '"1.000" is ambiguous'],
  ['plugin: ./code.js', 'unknown key "plugin"'],
  ['targets: { a: 30-45 }', 'targets.a: expected a band'],
  ['order: [a, ../b]', 'order: "../b" is outside'],
  ['order: [a, a]', 'order: "a" is given twice'],
  ['files: { keys: { limit: move } }', 'did you mean "moves"?'],
  ['files: { keys: { a: moves, b: moves } }', '"a" already stands for moves'],
  ['files: { from: candy-kit, firstRow: top }', 'from goes with none'],
])('refuses the project %j', (text, message) => expect(refusalOf(() => readProject(text))).toContain(message));

describe('a level of a project', () => {
  it('takes its defaults, in any format', () => {
    for (const [text, format] of [
      ['board: V ? ?', 'yaml'],
      ['["V??"]', 'json'],
      ['V,?,?', 'grid'],
    ] as const) {
      expect(makeLevel(readLevel(text, { project, format }))).toMatchObject({ colors: 4, moves: 20, board: ['V ? ?'] });
    }
  });

  it('wins with its own keys, and changes the rules key by key', () => {
    const level = read('board: V\nMoves: null\nrules: { finale: false, blockers: { vase: { place: fixed } } }');
    expect(level.moves).toBeNull();
    expect(level.rules).toMatchObject({ minRun: 4, finale: false, tapToFire: true });
    expect(level.rules.blockers.vase).toMatchObject({ symbol: 'V', place: 'fixed', hitBy: ['beside', 'blast'] });
  });

  it('takes nothing if it is a saved game', () => {
    const saved = JSON.stringify(createGame(parseLevel({ board: 'RBG' })).save());
    expect(readLevel(saved, { project })).toMatchObject({ moves: null, goals: [] });
  });

  it("says when a fault is the project's", () => {
    const faultUnder = (text: string) => refusalOf(() => readLevel('RBG', { project: readProject(text) }));
    expect(faultUnder('defaults: { goals: [{ type: jely }] }')).toMatch(/^gemfall.yaml: defaults.goals\[1\]/);
    expect(faultUnder('rules: { blockers: { vase: {} } }')).toMatch(/^gemfall.yaml: rules.blockers.vase/);
  });

  it('is written without what the project supplies', () => {
    const { rules } = makeLevel(read('board: V'));
    const changes = { colors: 6, moves: null, rules: { ...(rules as object), minRun: 3 } };
    expect(edit('board: V ?\n', changes, options)).toBe('colors: 6\nmoves: null\nrules: { minRun: 3 }\nboard: V ?\n');
    expect(writeNewLevel(read('board: V ?\nmoves: 9'), 'yaml', options)).toBe(
      'version: 1\nmoves: 9\nboard: |\n  V ?\n',
    );
  });

  it('can be written to read the same with the project and without', () => {
    const level = read('board: V ?\ncolors: 6\nrules: { minRun: 3 }');
    const text = writeWholeLevel(level, 'yaml', options);
    expect([read(text), readLevel(text)]).toEqual([level, level]);
  });
});

it('refuses a blank, which would ignore a key, and takes an outright null', () => {
  expect(refusalOf(() => readProject('files:\n  keys:\n    turns:\n'))).toBe('files.keys.turns: this key has no value');
  expect(readProject('rules:\nfiles: { keys: { moves: null } }').files).toEqual({ keys: { moves: null } });
});

describe('editing a project', () => {
  it('reads and keeps a code fence', () => {
    const edited = editProject('```yaml\nbot: casual\n```\n', { targets: { a: [0.1, 0.2] } });
    expect(edited).toMatch(/^```yaml\n[^`]*```\n$/);
    expect(readProject(edited)).toEqual({ bot: 'casual', targets: { a: [0.1, 0.2] } });
  });

  const text =
    'bot: casual # us\norder:\n  - a # first\n  # caves\n  - b\n  - 010\ntargets:\n  a: 30-45% # easy\n  b: 0.1-0.2\n';

  it('moves comments with their levels, and keeps the spelling of what stays', () => {
    expect(
      editProject(text, { order: ['010', 'b', 'a', 'c'], targets: { a: [0.3, 0.45], b: null, c: [0.5, 0.6] } }),
    ).toBe(
      'bot: casual # us\norder:\n  - 010\n  # caves\n  - b\n  - a # first\n  - c\ntargets:\n  a: 30-45% # easy\n  c: 0.5-0.6\n',
    );
  });

  it('starts them where there are none', () => {
    const changes = { order: ['1', 'b'], targets: { 1: [0.5, 0.6] } } as const;
    for (const start of ['', '# nothing yet', 'bot: casual\n', 'order: []\ntargets:\n'])
      expect(readProject(editProject(start, changes))).toMatchObject(changes);
  });
});
