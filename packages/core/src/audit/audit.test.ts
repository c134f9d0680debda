import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createGame, parseLevel } from '../index.js';
import { Dice } from '../testing/dice.js';
import { forAll } from '../testing/property.js';
import { buildLevel, MECHANICS, recipes } from '../testing/random-level.js';
import { auditLog, makeLog } from './index.js';

const logOf = (...lines: object[]) => lines.map((line) => JSON.stringify(line)).join('\n');
const linesOf = (log: string) =>
  log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
/** One action on a level that starts as it is drawn. */
const auditOne = (level: { board: string[]; [key: string]: unknown }, action: object) =>
  auditLog(logOf({ level: { rules: { preset: 'modern', shuffle: false }, ...level }, board: level.board }, action));

describe('a log that Gemfall wrote', () => {
  it('agrees with the rules under any other seed, so it holds all that chance decided', () => {
    forAll(recipes({ side: [4, 9], colors: [3, 6], maybe: MECHANICS }), 150, (recipe) => {
      const level = parseLevel(buildLevel(recipe));
      const game = createGame(level);
      const dice = new Dice(level.seed ?? 0);
      const hasOwnOpening = level.board.flat().includes('.') || level.refill.queues.length > 0;
      for (let turn = 0; turn < 5 && game.state.status === 'playing'; turn++) {
        const wanted = dice.pick(['bomb@any', 'shuffle', ...Array(6).fill(dice.pick(game.state.legalMoves))]);
        if (!game.whyIllegal(wanted)) game.act(wanted);
      }
      const [first, ...actions] = linesOf(makeLog(level, game.state.moves));
      const seed = first.level.seed + (hasOwnOpening ? 2 ** 32 : 1);
      expect(auditLog(logOf({ ...first, level: { ...first.level, seed } }, ...actions))).toEqual({
        status: 'same',
        actions: actions.length,
      });
    });
  });

  it('of version 1 is still read, and written alike', () => {
    const fixture = readFileSync(new URL('fixtures/log-v1.jsonl', import.meta.url), 'utf8');
    const [first, ...actions] = linesOf(fixture);
    expect(auditLog(fixture)).toEqual({ status: 'same', actions: actions.length });
    const moves = actions.map(({ move }) => move);
    expect(linesOf(makeLog(parseLevel(first.level), moves)).slice(1)).toMatchObject(actions);
  });
});

describe('an audit', () => {
  const row = { board: ['R R B R'] };
  const move = { move: 'c1-d1', entered: { a1: ['G'], b1: ['Y'], c1: ['P'] }, board: ['G Y P B'] };

  it('takes the log’s gems, however they are spelt, and passes over keys of the game’s own', () => {
    const action = { move: 'C1-D1', entered: { A1: ['g'], b1: [4], c1: ['P'] }, board: [['G', 'Y', 'P', 2]], ms: 3 };
    expect(auditOne(row, action)).toEqual({ status: 'same', actions: 1 });
  });

  it.each([
    [
      { board: ['G O P B'] },
      { cells: ['b1'], round: 1, rule: 'refill', message: 'b1 is O in the log, and Y by the rules' },
    ],
    [{ board: ['G Y P O'] }, { cells: ['d1'], round: null, rule: 'swapping' }],
    [{ move: 'a1-b1' }, { cells: ['a1', 'b1'], rule: 'legal moves' }],
    [{ entered: { a1: ['G'], b1: ['Y'] } }, { cells: ['c1'], round: 1, rule: 'refill', played: ['G Y . B'] }],
    [{ entered: { ...move.entered, d1: ['O'] } }, { cells: ['d1'], rule: 'refill' }],
    [
      { entered: { ...move.entered, a1: ['G+'] }, board: ['G+ Y P B'] },
      { cells: ['a1'], rule: 'refill' },
    ],
    [
      { entered: { ...move.entered, a1: ['C'] }, board: ['C Y P B'] },
      { cells: ['a1'], rule: 'refill' },
    ],
    [{ picks: ['a1'] }, { cells: ['a1'], rule: 'picking' }],
    [{ boards: [['R R B R']] }, { cells: ['c1', 'd1'], rule: 'swapping' }],
    [{ boards: [['R R R B'], ['G Y P B']] }, { round: 2, rule: 'matching' }],
    [{ score: 1 }, { cells: [], message: expect.stringContaining('score is 1 in the log') }],
    [{ jelly: ['0100'] }, { cells: ['b1'], shows: 'jelly', logged: ['0 1 0 0'], played: ['0 0 0 0'] }],
  ])('finds the difference of %j', (change, difference) => {
    expect(auditOne(row, { ...move, ...change })).toMatchObject({ status: 'differs', at: 1, line: 2, ...difference });
  });

  it('holds a log to the level’s queues', () => {
    const queued = { ...row, refill: { queues: ['G', 'Y', 'O', ''] } };
    expect(auditOne(queued, move)).toMatchObject({ cells: ['c1'], rule: 'refill', played: ['G Y O B'] });
  });

  it('spreads to the pick, if the rules allow it', () => {
    const level = { board: ['R R B R', 'G B G Y', 'Y P M O'] };
    const spread = (pick: string, last: string) =>
      auditOne(level, { ...move, picks: [pick], board: ['G Y P B', 'G B G Y', last] });
    expect([spread('b3', 'Y M M O').status, spread('d3', 'Y P M M').status]).toEqual(['same', 'same']);
    expect(spread('a3', 'M P M O')).toMatchObject({
      rule: 'spreading',
      message: expect.stringMatching(/a3.* c2 b3 d3$/),
    });
  });

  it('lets a spawner give only what is due or its share', () => {
    const spawned = (spawner: object, b1: string, c1: string) =>
      auditOne(
        { ...row, spawners: [{ piece: '?+', ...spawner }] },
        { ...move, entered: { a1: ['G'], b1: [b1], c1: [c1] }, board: [`G ${b1} ${c1} B`] },
      );
    for (const same of [
      spawned({ every: 1 }, 'Y+', 'P'),
      spawned({ every: 1 }, 'Y', 'P+'),
      spawned({ share: 0.01 }, 'Y+', 'P+'),
    ])
      expect(same.status).toBe('same');
    for (const wrong of [
      spawned({ every: 1 }, 'Y', 'P'),
      spawned({ every: 2 }, 'Y+', 'P'),
      spawned({ share: 0.5, max: 1 }, 'Y+', 'P+'),
    ])
      expect(wrong).toMatchObject({ status: 'differs', rule: 'spawners' });
  });

  it('takes a list’s thing and a colour from the choices', () => {
    const box = { place: 'fixed', hitBy: ['beside'], onBreak: [{ leave: ['*', '?'] }] };
    const level = { board: ['R R B R', 'box G Y G'], rules: { shuffle: false, blockers: { box } } };
    const left = (choices: string[], cell: string) =>
      auditOne(level, { ...move, choices, board: ['G Y P B', `${cell} G Y G`] });
    expect([left(['*'], '*').status, left(['?', 'O'], 'O').status]).toEqual(['same', 'same']);
    expect(left([], '*')).toMatchObject({
      round: 1,
      rule: 'actions',
      message: expect.stringContaining('no choice left'),
    });
  });

  it('takes any shuffle that keeps the gems, has a move and has no match', () => {
    const level = { ...row, rules: 'classic' };
    const shuffled = (board: string) =>
      auditOne(level, { move: 'c1-d1', entered: { a1: ['G'], b1: ['B'], c1: ['G'] }, board: [board] });
    const dead = { ...level, board: ['R R B R G Y'] };
    const after = (board: string) =>
      auditOne(dead, { ...move, entered: { a1: ['G'], b1: ['P'], c1: ['G'] }, board: [board] });
    expect(shuffled('G B G B').status).toBe('same');
    for (const board of ['G G P G B Y', 'Y B G P G G']) expect(after(board).status).toBe('same');
    for (const board of ['G P G B G Y', 'G G G P B Y', 'G G P G B B'])
      expect(after(board)).toMatchObject({ rule: 'shuffling' });
  });

  it('takes any deal of the ? cells, but not of the drawn ones, nor one with a match', () => {
    const dealt = (board: string) => auditLog(logOf({ level: { board: ['R ? ? ?'], refill: 'none' }, board: [board] }));
    expect(dealt('R R G R')).toEqual({ status: 'same', actions: 0 });
    expect(dealt('B R G R')).toMatchObject({ at: 0, move: null, cells: ['a1'], rule: 'the opening' });
    expect(dealt('R G G G')).toMatchObject({ at: 0, message: expect.stringContaining('holds a match') });
  });

  it.each([
    ['', 'the log is empty'],
    ['{\n"level": 1}', 'line 1: a log has one whole JSON object on each line'],
    [logOf({ logVersion: 2 }), 'line 1: logVersion: this release reads log version 1, not 2'],
    [logOf({ level: 'a.yaml', ...row }), 'line 1, level: it is the path "a.yaml", so give levelAt to read it'],
    [logOf({ level: row, board: ['R R B'] }), 'line 1: board row 1: 3 cells, but the level has 4'],
    [logOf({ level: row, ...row }, { ...move, board: ['G ? P B'] }), 'line 2: board cell b1: "?" is not a cell'],
    [logOf({ level: row, ...row }, { ...move, pick: ['a1'] }), 'line 2: unknown key "pick"; did you mean "picks"?'],
    [logOf({ level: row, ...row }, { level: row, ...row }), 'line 2: another game begins here'],
    [`${logOf({ level: row, ...row })}\n\n{"move": "c1-d1", "boa`, 'line 3: not valid JSON'],
  ])('refuses %j', (log, message) => {
    expect(() => auditLog(log)).toThrow(message);
  });
});
