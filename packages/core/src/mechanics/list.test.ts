import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MECHANICS } from './list.js';
import { seekers } from './seekers/mechanic.js';
import { spawners } from './spawners/mechanic.js';
import { spreading } from './spreading/mechanic.js';

test('whatever can be installed has declared its guarantees, and is listed', async () => {
  const files = readdirSync(import.meta.dirname, { recursive: true }).filter((name) => /.\bmechanic\.ts$/.test(name));
  const exported = Object.assign(
    {},
    ...(await Promise.all(files.map((name) => import(`${import.meta.dirname}/${name}`)))),
  );
  for (const name of Object.keys(exported).filter((each) => each.startsWith('install')))
    expect(MECHANICS, name).toContain(exported[name.replace(/^install(.)/, (_, first) => first.toLowerCase())]);
  expect(new Set(Object.values(exported).filter((value) => value.guarantees))).toEqual(new Set(MECHANICS));
});

test("a player's view knows every mechanic for which chance picks a cell", () => {
  expect(MECHANICS.filter(({ guarantees }) => !guarantees.choosesNothing)).toEqual([seekers, spawners, spreading]);
});
