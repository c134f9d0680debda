import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GemfallError, parseLevel } from '../index.js';
import { extendedLevel, levelFiles, samplePlugin } from '../level/testing/samples.js';
import { forAll } from '../testing/property.js';
import { outcomeOf } from '../testing/refusal.js';
import { readLevel, writeLevel } from './index.js';

const plugins = [samplePlugin];

describe.each(['json', 'yaml', 'grid'] as const)('%s', (format) => {
  it('reads back every level it writes, even with no name to go by', () => {
    forAll(levelFiles, 150, (file) => {
      const level = parseLevel(file);
      expect(readLevel(writeLevel(level, format))).toEqual(level);
    });
  });

  it.each([{ name: ' \n' }, { meta: '' }, { meta: '{"' }])('keeps %j', (extra) => {
    expect(readLevel(writeLevel(parseLevel({ board: 'R', ...extra }), format))).toMatchObject(extra);
  });

  it('keeps custom tables and plugin options', () => {
    const level = parseLevel(extendedLevel, { plugins });
    expect(readLevel(writeLevel(level, format), { format, plugins })).toEqual(level);
  });

  const expectLevelOrOwnError = (input: string | Uint8Array) => {
    const outcome = outcomeOf(() => readLevel(input, { format }));
    if (outcome instanceof GemfallError) expect(outcome.message).toMatch(/^\P{Cc}{1,600}$/u);
    else expect(outcome.board).toHaveLength(outcome.height);
  };

  it('gives a level or its own printable error for a damaged file', () => {
    const junk = fc.string({ unit: fc.constantFrom(...'"\'\\,;:#?*&!|>-[]{} \t\n\r\u001b\u009b0R'), maxLength: 4 });
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), junk), { minLength: 1, maxLength: 3 });
    forAll(fc.tuple(levelFiles, edits), 400, ([file, changes]) => {
      let text = writeLevel(parseLevel(file), format);
      for (const [where, removed, typed] of changes) {
        const at = where % (text.length + 1);
        text = text.slice(0, at) + typed + text.slice(at + removed);
      }
      expectLevelOrOwnError(text);
    });
  });

  it('gives a level or its own printable error for noise', () => {
    forAll(fc.oneof(fc.uint8Array(), fc.string(), fc.string({ unit: 'binary' })), 500, expectLevelOrOwnError);
  });
});
