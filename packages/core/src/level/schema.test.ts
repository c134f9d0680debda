import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { makeLevel, parseLevel } from '../index.js';
import { forAll } from '../testing/property.js';
import { levelJsonSchema } from './testing/json-schema.js';
import { extendedLevel, levelFiles, samplePlugin } from './testing/samples.js';

const published = `${JSON.stringify(levelJsonSchema(), null, 2)}\n`;
const accepts = new Ajv({ strict: true }).compile(JSON.parse(published));

describe('level.schema.json', () => {
  it('is current (run `npm run refresh` if not)', async () => {
    await expect(published).toMatchFileSnapshot('../../level.schema.json');
  });

  it('describes every key', () => {
    for (const property of Object.values(JSON.parse(published).properties))
      expect(property).toHaveProperty('description');
  });

  it('accepts whatever makeLevel writes', () => {
    forAll(levelFiles, 100, (file) => expect(accepts(makeLevel(parseLevel(file)))).toBe(true));
    expect(accepts(makeLevel(parseLevel(extendedLevel, { plugins: [samplePlugin] })))).toBe(true);
  });

  it.each([
    { board: undefined },
    { move: 5 },
    { version: 2 },
    { colors: 9 },
    { colors: { pink: 1 } },
    { rules: { preset: 'plain', minRun: 1 } },
    { refill: { queue: ['R'] } },
    { goals: [{ type: 'jely' }] },
    { goals: [{ type: 'collect', color: 'red' }], plugins: [] },
  ])('rejects %j, as parseLevel does', (change) => {
    expect(accepts({ board: 'R', ...change })).toBe(false);
    expect(() => parseLevel({ board: 'R', ...change })).toThrow();
  });
});
