import { describe, expect, it } from 'vitest';
import { makeLevel, parseLevel } from '../index.js';
import { forAll } from '../testing/property.js';
import { buildLevel, MECHANICS, recipes } from '../testing/random-level.js';
import { refusalOf } from '../testing/refusal.js';
import { readLevel, readProject, writeLevel } from './index.js';
import { edit } from './testing/edit.js';

const FORMATS = ['json', 'yaml', 'grid'] as const;
const read = (text: string, fileName = 'a.txt') => makeLevel(readLevel(text, { fileName }));

const sheet = `rules,powerups,catalogue,cupboard,potion,gum,chest,sugar,fence,finale,false
group,cupboard,at,a2:b2,layers,10
group: potion at c2:d2 colors red blue
walls,c1-c2,c3-d3=fence2
goal,destroy,cupboard
|,-,+,?$
cupboard,cupboard,potion,potion
gum2,^,?,?
cover chest
0,0,0,0
0,0,0,0
0,0,0,2
cover sugar
0,0,0,0
0,0,0,0
0,1,0,1`;

describe('obstacles as data', () => {
  it('are read from a sheet', () => {
    expect(read(sheet, 'a.csv')).toMatchObject({
      rules: { preset: 'powerups', finale: false },
      board: ['| - + ?$', 'cupboard cupboard potion potion', 'gum2 ^ ? ?'],
      covers: { chest: ['0000', '0000', '0002'], sugar: ['0000', '0000', '0101'] },
      walls: ['c1-c2', 'c3-d3=fence2'],
      groups: [
        { blocker: 'cupboard', at: 'a2:b2', layers: 10 },
        { blocker: 'potion', at: 'c2:d2', colors: ['red', 'blue'] },
      ],
      goals: [{ type: 'destroy', blocker: 'cupboard' }],
    });
  });

  it('are edited where they stand', () => {
    const { groups = [], board } = read(sheet, 'a.csv');
    const changes = { groups: groups.with(0, { ...groups[0], layers: 7 }), board: board.with(2, 'gum3 ^ ? ?') };
    expect(edit(sheet, changes, { fileName: 'a.csv' })).toBe(
      sheet.replace('layers,10', 'layers,7').replace('gum2', 'gum3'),
    );
  });

  it.each(FORMATS)('come back from %s', (format) => {
    const comesBack = (data: unknown) => {
      const level = parseLevel(data);
      expect(readLevel(writeLevel(level, format), { fileName: format === 'grid' ? 'a.txt' : undefined })).toEqual(
        level,
      );
    };
    comesBack(read(sheet, 'a.csv'));
    forAll(recipes({ side: [3, 7], maybe: MECHANICS }), 100, (recipe) => comesBack(buildLevel(recipe)));
  });

  it.each([
    ['- - -\n| + |\n? ? ?', ['- - -', '| + |', '? ? ?']],
    ['-+-|\n????', ['- + - |', '? ? ? ?']],
    ['| a | b | c |\n|---|---|---|\n| - | ? | + |', ['- ? +']],
    ['wall ? ?\nwall wall wall', ['wall ? ?', 'wall wall wall']],
  ])('are told from frames and settings in %j', (rows, board) => {
    const rules = '{"preset": "powerups", "blockers": {"wall": {"place": "fixed"}}}';
    expect(read(`rules: ${rules}\n${rows}`).board).toEqual(board);
  });

  it.each([
    ['rules: powerups\n| R | B | G |\n| B | G | R |', 'line 2: under these rules a bar is also a cell'],
    [sheet.replace('a2:b2', 'a2:b3'), 'line 2, groups[1]'],
    [sheet.replace('fence2', 'fense2'), 'line 4, walls[2]'],
  ])('are refused with their line: %#', (text, message) => expect(refusalOf(() => read(text))).toContain(message));

  it('may be bare marks in the actions of a YAML file', () => {
    const text =
      'rules:\n  blockers:\n    egg:\n      place: fixed\n      hitBy: [blast]\n      onBreak:\n        - leave: *\n        - { put: [?+, ?(9)] }\nboard: egg ?';
    expect(readLevel(text, { format: 'yaml' }).rules.blockers.egg.onBreak).toEqual([
      { leave: ['*'] },
      { put: ['?+', '?(9)'] },
    ]);
  });

  it("come from a project's catalogue and a level's together", () => {
    const project = readProject('rules: { preset: powerups, catalogue: gum }');
    const text = 'rules: { catalogue: [popcorn] }\nboard: gum popcorn ?\n';
    expect(edit(text, { board: ['popcorn gum ?'] }, { project, format: 'yaml' })).toBe(
      text.replace('gum popcorn', 'popcorn gum'),
    );
  });
});
