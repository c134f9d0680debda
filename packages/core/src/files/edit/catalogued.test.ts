import { expect, it } from 'vitest';
import { makeLevel, parseLevel } from '../../index.js';
import { editLevel, readLevel, readProject, writeNewLevel } from '../index.js';

const levelWith = (rules: object) => parseLevel({ board: ['???'], rules: { preset: 'powerups', ...rules } });
const FILES = {
  'a.yaml': (names: string[], more = '') =>
    `rules:\n  preset: powerups\n  catalogue: [${names.join(', ')}]\n${more}board: ["???"]\n`,
  'a.json': (names: string[]) =>
    `{"rules": {"preset": "powerups", "catalogue": [${names.map((name) => `"${name}"`).join(', ')}]}, "board": ["???"]}`,
};

it.each(Object.entries(FILES))("an edit of %s names the catalogue's rows that come and go", (fileName, textOf) => {
  for (const catalogue of [['box', 'potion', 'hat'], ['box', 'potion', 'chest'], ['potion']])
    expect(editLevel(textOf(['box', 'potion']), levelWith({ catalogue }), { fileName })).toBe(textOf(catalogue));
});

it('a change to one row writes only that change', () => {
  const level = levelWith({ catalogue: ['box', 'hat'], blockers: { box: { stopsLasers: true } } });
  expect(editLevel(FILES['a.yaml'](['box', 'hat']), level)).toBe(
    FILES['a.yaml'](['box', 'hat'], '  blockers:\n    box: { stopsLasers: true }\n'),
  );
});

it('a grid keeps its list too', () => {
  const edited = editLevel('rules: powerups catalogue box\n???\n', levelWith({ catalogue: ['box', 'hat'] }), {
    fileName: 'a.txt',
  });
  expect(edited).toMatch(/^rules.*catalogue.*box.*hat.*\n\?\?\?\n$/);
  expect(edited).not.toContain('hitBy');
});

it("a new file names them, but for the project's", () => {
  const level = levelWith({ catalogue: ['box', 'hat'] });
  const project = readProject('rules: { preset: powerups, catalogue: [box] }');
  expect(JSON.parse(writeNewLevel(level, 'json')).rules).toEqual({ preset: 'powerups', catalogue: ['box', 'hat'] });
  expect(JSON.parse(writeNewLevel(level, 'json', { project })).rules).toEqual({ catalogue: ['hat'] });
});

it('a row is spelled out if it only shares a name, or if naming it would move it in the table', () => {
  const own = { place: 'loose', hitBy: ['blast'] };
  const { box } = (makeLevel(levelWith({ catalogue: ['box'] })).rules as { blockers: Record<string, object> }).blockers;
  for (const blockers of [{ box: own }, { jar: own, box }]) {
    const text = writeNewLevel(levelWith({ blockers }), 'json');
    expect(JSON.parse(text).rules).toEqual({ preset: 'powerups', blockers });
    expect(Object.keys(readLevel(text).rules.blockers).at(-1)).toBe('box');
  }
});
