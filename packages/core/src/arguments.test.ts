import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as audit from './audit/index.js';
import * as files from './files/index.js';
import * as main from './index.js';
import { createKernel, openView } from './internal.js';
import { extendedLevel, samplePlugin } from './level/testing/samples.js';
import * as link from './link/index.js';
import { forAll } from './testing/property.js';
import { outcomeOf, refusalOf } from './testing/refusal.js';

const { boardRows, createGame, findMatches, GemfallError, parseLevel } = main;
const file = { board: ['RRBR', 'BGYG'], moves: 5 };
const level = parseLevel(file);
const game = createGame(level);
const { board } = game.state;
const { effects, blockers } = level.rules;
const swap = main.parseMove('c1-d1');
const plugins = { plugins: [] };
const reading = { ...plugins, fileName: 'a.txt', format: 'grid', legend: { a: 'R' }, mask: false, onWarning() {} };
const method = (name: 'play' | 'preview' | 'whyIllegal') => (move: string) => createGame(level)[name](move);

const functions = Object.entries({
  ...{ ...main, ...audit, ...files, ...link, createKernel, openView },
  ...{ play: method('play'), preview: method('preview'), whyIllegal: method('whyIllegal') },
}).filter(([, value]) => typeof value === 'function' && value !== GemfallError);

/** Good arguments, of which one is spoilt at a time. A function that is not listed gets one argument, all junk. */
const GOOD: Record<string, unknown[]> = {
  applyStep: [board, game.preview(swap).steps[0]],
  auditLog: [audit.makeLog(level, ['c1-d1']), { ...plugins, levelAt: () => level }],
  makeLog: [level, ['c1-d1']],
  boardRows: [board, effects, blockers],
  createGame: [level, { seed: 1, moves: [swap] }],
  findMatches: [board, level.rules],
  loadGame: [game.save(), plugins],
  makeAction: [{ type: 'special', special: 'bomb', at: swap.from }],
  makeLink: [game.save(), 'https://example.org/'],
  makePosition: [swap.from],
  makeSavedGame: [level, ['c1-d1']],
  makeTile: [{ kind: 'special', special: 'bomb', color: 'red' }, effects, blockers],
  openView: [game.view()],
  paceSteps: [game.state, () => 0],
  parseLevel: [file, plugins],
  parseLink: [link.makeLink(game.save()), plugins],
  parseSavedGame: [game.save(), plugins],
  parseTile: ['R+', effects, blockers],
  readGame: ['aB\nBG', reading],
  readLevel: ['aB\nBG', reading],
  parseThing: ['lock2', effects, blockers],
  withSeed: [level, 1],
  verify: [level, ['c1-d1'], { seed: 1, maxActions: 5 }],
  viewOfSnapshot: [{ grid: [[1, 1]], legend: { 1: 'R' }, movesLeft: 1, goals: [{ type: 'score', count: 1 }] }, plugins],
  writeLevel: [level, 'yaml'],
  ...Object.fromEntries(
    'blockersHeld dealsAfresh stacksOf coversOf createKernel flowOf levelWarnings makeLevel tilesOf'
      .split(' ')
      .map((name) => [name, [level]]),
  ),
  ...Object.fromEntries('makeMove play preview whyIllegal'.split(' ').map((name) => [name, [swap]])),
};

const junk = fc.oneof(
  fc.constantFrom<unknown>(
    null,
    undefined,
    Number.NaN,
    -1,
    '',
    'a1',
    true,
    [],
    [null],
    [[]],
    {},
    1n,
    Symbol('junk'),
    Object.create(null),
    () => {},
    file,
  ),
  fc.anything({ maxDepth: 2, maxKeys: 2 }),
);

function spoil(good: unknown, field: number | null, bad: unknown) {
  const keys = typeof good === 'object' && good ? Object.keys(good) : [];
  if (field === null || keys.length === 0) return bad;
  return Object.assign(Array.isArray(good) ? [] : {}, good, { [keys[field % keys.length]]: bad });
}

it.each(functions)('%s gives a result or a GemfallError, whatever one argument or field holds', (name, call) => {
  const good = GOOD[name] ?? [undefined];
  forAll(fc.tuple(fc.nat(good.length - 1), fc.option(fc.nat(99), { freq: 3 }), junk), 200, ([index, field, bad]) => {
    const args = good.map((value, place) => (place === index ? spoil(value, field, bad) : value));
    const outcome = outcomeOf(() => (call as (...given: unknown[]) => unknown)(...args));
    if (outcome instanceof GemfallError) expect(outcome.message).not.toMatch(/\[object|NaN\d|\0/);
  });
});

describe('mistakes that are easy to make', () => {
  const custom = createGame(parseLevel(extendedLevel, { plugins: [samplePlugin] }));

  it.each([
    [() => createGame(level, { moves: [null as never] }), 'expected moves to be a list of moves'],
    [() => openView(JSON.parse(JSON.stringify(game.view()))), "expected a player's view"],
    [() => boardRows(custom.state.board), 'pass level.rules.effects'],
    [() => findMatches(createGame(parseLevel({ rules: 'modern', board: 'R D' })).state.board), 'pass level.rules'],
    [() => custom.play('hit@a1'), 'give it to act'],
    [() => findMatches(custom.state.board), 'pass level.rules.effects'],
    [() => game.play({ from: { row: '0', column: '2' }, to: { row: '0', column: '3' } } as never), 'whole numbers'],
    [() => files.writeLevel(level, 'csv' as never), 'json, yaml or grid'],
  ])('%s', (call, message) => expect(refusalOf(call)).toContain(message));

  it('finds matches in rows that are lists of cells', () => {
    expect(findMatches([['R', 'R', 'R']])).toHaveLength(1);
    expect(findMatches([['R', 'R', 'R']])).toEqual(findMatches(['RRR']));
  });
});
