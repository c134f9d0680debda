import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { CATALOGUE, parseLevel } from '../index.js';
import { modernFiles } from '../level/testing/modern-samples.js';
import { forAll } from '../testing/property.js';
import { outcomeOf, refusalOf } from '../testing/refusal.js';
import { readLevel, writeResolved } from './index.js';
import { projectJsonSchema, resolvedJsonSchema } from './testing/json-schemas.js';

const textOf = (schema: object) => `${JSON.stringify(schema, null, 2)}\n`;
const checker = (schema: object) => {
  const accepts = new Ajv({ strict: true }).compile(JSON.parse(textOf(schema)));
  return (data: unknown) => (accepts(data) ? [] : accepts.errors);
};
const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

it('the published schemas are current (run `npm run refresh` if not)', async () => {
  await expect(textOf(projectJsonSchema())).toMatchFileSnapshot('../../project.schema.json');
  await expect(textOf(resolvedJsonSchema())).toMatchFileSnapshot('../../resolved.schema.json');
});

it("the project's schema accepts a project, and flags a slip", () => {
  const faultsOf = checker(projectJsonSchema());
  expect(faultsOf(parse(fixture('project-v1.yaml')))).toEqual([]);
  for (const slip of [{ moves: 3 }, { defaults: { move: 3 } }, { files: { firstRow: 'last' } }])
    expect(faultsOf(slip)).not.toEqual([]);
});

it('every resolved level has exactly the fields of its schema', () => {
  const faultsOf = checker(resolvedJsonSchema());
  const catalogue = [...Object.keys(CATALOGUE.blockers), ...Object.keys(CATALOGUE.effects)];
  const everything = parseLevel({
    rules: { preset: 'powerups', catalogue },
    board: ['potion potion ?', '+ ?$ gum2'],
    walls: ['b2-c2=fence2'],
    groups: [{ blocker: 'potion', at: 'a1:b1', colors: ['red', 'blue'] }],
  });
  expect(faultsOf(JSON.parse(writeResolved(everything)))).toEqual([]);
  forAll(modernFiles, 40, (file) => {
    const level = outcomeOf(() => parseLevel(file));
    if (!(level instanceof Error)) expect(faultsOf(JSON.parse(writeResolved(level)))).toEqual([]);
  });
});

it('a resolved level spells out its cells and rules', () => {
  const text = writeResolved(parseLevel({ board: ['_ R+', 'X2 ?(9)'], jelly: ['00', '21'], locks: ['01', '00'] }));
  const { cells, rules } = JSON.parse(text);
  expect(cells).toMatchObject([
    { row: 0, column: 0, content: { kind: 'hole' }, source: false },
    {
      content: { kind: 'special', special: 'bomb', color: 'red' },
      covers: [{ name: 'lock', layers: 1 }],
      source: true,
    },
    { content: { kind: 'blocker', blocker: 'crate', layers: 2 }, jelly: 2, source: true, exit: true },
    { row: 1, column: 1, content: { kind: 'random', countdown: 9, special: null }, jelly: 1, source: false },
  ]);
  expect(rules).toMatchObject({ minRun: 3, tapToFire: false, scoring: { runs: [30, 60, 90] } });
  expect(JSON.parse(text)).toEqual(JSON.parse(fixture('resolved-v1.json')));
  expect(refusalOf(() => readLevel(text))).toContain('an export for a game engine');
});
