import { createHash } from 'node:crypto';
import { constants, deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GemfallError, makeSavedGame, parseLevel, withSeed } from '../index.js';
import { levelFiles, samplePlugin } from '../level/testing/samples.js';
import { forAll } from '../testing/property.js';
import { outcomeOf, refusalOf } from '../testing/refusal.js';
import { LINK_LIMITS, makeLink, parseLink } from './index.js';

const game = { level: parseLevel({ name: 'Übung 💎', seed: 0, board: ['RRBR', 'BGYG'] }), moves: ['c1-d1'] };
const saved = makeSavedGame(game.level, game.moves);
const fragment = makeLink(saved);
const linkOf = (text: string, options = {}) => `#game=1.${deflateSync(text, options).toString('base64url')}`;
const linkWith = (change: object) => linkOf(JSON.stringify({ ...saved, ...change }));

describe('links', () => {
  it('carry any level', () => {
    forAll(levelFiles, 100, (file) => {
      const level = parseLevel(file);
      expect(parseLink(makeLink(makeSavedGame(level, game.moves)))).toEqual({
        level: withSeed(level),
        moves: game.moves,
      });
    });
  });

  it("replace the page's own fragment", () => {
    expect(makeLink(saved, 'https://example.org/play/?a=1#map')).toBe(`https://example.org/play/?a=1${fragment}`);
  });

  it.each([
    ['in an address', `https://example.org/?game=other${fragment}`],
    ['without the #', fragment.slice(1)],
    ['beside other fields', `#solve=1&${fragment.slice(1)}&x=2`],
    ['wrapped by mail', `<${fragment.replace(/.{40}/g, '$&\r\n')}>.\n`],
  ])('open %s', (_, text) => expect(parseLink(text)).toEqual(game));

  it('are plain zlib, whichever compressor wrote them', () => {
    const json = JSON.stringify(saved);
    expect(inflateSync(Buffer.from(fragment.slice('#game=1.'.length), 'base64url')).toString()).toBe(json);
    for (const options of [{ level: 0 }, { level: 1 }, { level: 9 }, { strategy: constants.Z_FIXED }]) {
      expect(parseLink(linkOf(json, options))).toEqual(game);
    }
  });

  it.each([
    ['link: it holds no game', 'https://example.org/#map'],
    ['link: this release reads version 1, not "2"', fragment.replace('=1.', '=2.')],
    ['link: it is damaged or cut short', '#game='],
    ['link: it is damaged or cut short', linkOf('not JSON')],
    ['the limit is 100000 characters', `#game=1.${'A'.repeat(LINK_LIMITS.characters)}`],
    ['the limit is 2000000 bytes', linkOf(' '.repeat(30_000_000))],
    ['saved game: expected an object', linkOf('[]')],
    ['saved game: this release reads versions 1 and 2, not 3', linkWith({ version: 3 })],
    ['saved game: this release plays rules versions 1 and 2, not 0', linkWith({ rulesVersion: 0 })],
    ['actions[1].type: unknown name "hammer"', linkWith({ actions: [{ type: 'hammer', move: 'a1' }] })],
    ['the plugin "sample" is needed', linkWith({ plugins: ['sample'] })],
  ])('are refused: %s', (message, text) => expect(refusalOf(() => parseLink(text))).toContain(message));

  it('take only the plugins that they name', () => {
    const plugins = [samplePlugin];
    expect(parseLink(fragment, { plugins }).level.plugins).toEqual([]);
    expect(parseLink(linkWith({ plugins: ['sample'] }), { plugins }).level.plugins).toEqual(plugins);
  });

  it('are not made when they could not be opened', () => {
    const meta = createHash('shake256', { outputLength: 90_000 }).digest('base64');
    expect(refusalOf(() => makeLink({ ...saved, level: { ...saved.level, meta } }))).toContain('100000 characters');
  });

  it('are refused wherever they are cut', () => {
    for (let end = 0; end < fragment.length; end++) {
      expect(refusalOf(() => parseLink(fragment.slice(0, end)))).toMatch(/^link: /);
    }
  });

  it('never open as another game when damaged', () => {
    const typed = fc.string({ unit: fc.constantFrom(...'AQgw09-_%=.#é'), maxLength: 3 });
    forAll(fc.tuple(fc.nat(fragment.length), fc.nat(3), typed), 1000, ([at, removed, text]) => {
      const outcome = outcomeOf(() => parseLink(fragment.slice(0, at) + text + fragment.slice(at + removed)));
      if (!(outcome instanceof GemfallError)) expect(outcome).toEqual(game);
    });
  });

  it('are refused when they hold noise', () => {
    forAll(fc.uint8Array({ maxLength: 200, size: 'max' }), 1000, (noise) => {
      const stream = Buffer.from([0x78, 0x9c, ...noise]).toString('base64url');
      expect(refusalOf(() => parseLink(`#game=1.${stream}`))).toMatch(/^link: /);
    });
  });
});
