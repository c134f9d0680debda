import { LIMITS, parseLevel } from '@gemfall/core';
import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { notices$ } from '../app/notices.js';
import { LevelSlot } from '../storage/level-slot.js';
import { bestResult, boostersInStock } from '../storage/progress.js';
import { stubStorage, withStars } from '../testing/storage.js';
import type { Attempt } from './attempt.js';
import { Sitting } from './sitting.js';

const STARS = 13;
const PRIZES = ['hammer', 'swap', 'moves', 'shuffle', 'rainbow'];
const BOOSTS = { hammer: 'hit@c3', swap: 'free@a1-b1', moves: 'moves+5', shuffle: 'shuffle', rainbow: 'rainbow@any' };
const THRESHOLDS = [1, 150, 300];
const LEVELS = [6, 9].map((count) =>
  parseLevel({
    board: Array(5).fill('?????'),
    colors: 4,
    moves: 2,
    reseed: true,
    stars: THRESHOLDS,
    goals: [{ type: 'collect', color: 'red', count }],
  }),
);

function visit(level: number) {
  return new Sitting({ level: LEVELS[level], supply: 'earned' }, new LevelSlot(`model ${level}`));
}

type Line = { action: string; isSolvers: boolean }[];

/** The manual's rules, kept by hand. It takes from the game only whether an action was allowed, and how the game stands. */
class Model {
  levels = LEVELS.map(() => ({ line: [] as Line, brokenOff: [] as Line, stars: 0, score: 0 }));
  gone: Line = [];
  undone = new WeakMap<Attempt, Line>();

  stock(name: string) {
    const stars = STARS + this.levels.reduce((sum, level) => sum + level.stars, 0);
    const earned = Array.from({ length: Math.floor(stars / 3) }, (_, index) => PRIZES[index % 5]);
    const played = [...this.gone, ...this.levels.flatMap(({ line, brokenOff }) => [...line, ...brokenOff])];
    return (
      earned.filter((prize) => prize === name).length - played.filter(({ action }) => action === BOOSTS[name]).length
    );
  }

  replace(level: number, line: Line, brokenOff: Line) {
    const held = this.levels[level];
    this.gone.push(...[held.line, held.brokenOff].filter((old) => old !== line && old !== brokenOff).flat());
    Object.assign(held, { line, brokenOff });
  }

  play(level: number, step: Line[0], { status, score }: Attempt['state']) {
    const held = this.levels[level];
    held.line.push(step);
    if (status !== 'won' || held.line.some(({ isSolvers }) => isSolvers)) return;
    held.stars = Math.max(held.stars, THRESHOLDS.filter((needed) => score >= needed).length);
    held.score = Math.max(held.score, score);
  }
}

const KINDS = [
  'move',
  'move',
  'move',
  'solver',
  'booster',
  'booster',
  'booster',
  'undo',
  'undo',
  'redo',
  'redo',
  'restart',
  'reload',
  'leave',
] as const;
const events = fc.record({ kind: fc.constantFrom(...KINDS), tab: fc.nat(1), pick: fc.nat(99), isAwake: fc.boolean() });

/** Does one thing in a tab, and tells the model of it. */
function happen(model: Model, level: number, sitting: Sitting, kind: string, pick: number) {
  const { attempt } = sitting;
  const { status, legalMoves } = attempt.state;
  const held = model.levels[level];
  const undone = model.undone.get(attempt) ?? [];
  model.undone.set(attempt, undone);
  if (kind === 'undo') {
    const isFinal = status === 'won' && held.line.some(({ action }) => Object.values(BOOSTS).includes(action));
    if (attempt.undo()) undone.push(held.line.pop());
    else if (sitting.canUndoRestart) {
      sitting.undoRestart();
      model.replace(level, held.brokenOff, []);
    } else return expect(isFinal || held.line.length + held.brokenOff.length === 0).toBe(true);
    expect(isFinal).toBe(false);
  } else if (kind === 'redo') {
    if (attempt.redo()) model.play(level, undone.pop(), attempt.state);
  } else if (kind === 'restart') {
    sitting.restart();
    model.replace(level, [], status === 'won' ? [] : held.line.length > 0 ? held.line : held.brokenOff);
  } else if (kind === 'leave') {
    if (status === 'playing') return;
    const canBeSaved = status === 'lost' && model.stock('moves') > 0;
    sitting.noteSeen(attempt.state);
    sitting.leave();
    if (!canBeSaved) model.replace(level, [], []);
  } else {
    const action =
      kind === 'booster'
        ? BOOSTS[status === 'lost' ? 'moves' : PRIZES[pick % 5]]
        : legalMoves[pick % legalMoves.length];
    if (!action || attempt.whyIllegal(action) !== null) return;
    if (kind === 'solver') attempt.actForSolver(action);
    else attempt.act(action);
    undone.length = 0;
    model.play(level, { action, isSolvers: kind === 'solver' }, attempt.state);
  }
}

it('never loses or doubles a game, a star or a booster, whatever two tabs do', () => {
  let ticks = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => ++ticks);
  vi.spyOn(crypto, 'getRandomValues').mockImplementation(() => Uint32Array.of(++ticks));
  onTestFinished(() => void vi.restoreAllMocks());
  const seen = new Set<string>();
  const property = fc.property(fc.array(events, { minLength: 40, maxLength: 60 }), (all) => {
    ticks = 0;
    const { items } = stubStorage(withStars(STARS));
    const model = new Model();
    const recordOf = (level: number) => items[`gemfall:journal:model ${level}`];
    function open(level: number) {
      const sitting = visit(level);
      sitting.enter();
      return { level, sitting, known: recordOf(level) };
    }
    const tabs = [open(0), open(0)];
    for (const { kind, tab: index, pick, isAwake } of all) {
      const tab = tabs[index];
      const isBehind = !isAwake && tab.known !== recordOf(tab.level);
      if (isAwake) tab.sitting.follow();
      if (isBehind && kind !== 'reload' && kind !== 'leave') {
        // It has missed what the other did, so what it does must come to nothing.
        const { attempt } = tab.sitting;
        const late = kind === 'booster' ? BOOSTS.hammer : attempt.state.legalMoves[0];
        if (kind === 'restart') tab.sitting.restart();
        else if (late && attempt.whyIllegal(late) === null) attempt.act(late);
        tab.sitting.follow();
        seen.add('behind');
      } else if (kind !== 'reload' && !isBehind) happen(model, tab.level, tab.sitting, kind, pick);
      if (kind === 'reload' || kind === 'leave') tabs[index] = open(kind === 'leave' ? pick % 2 : tab.level);
      else tab.known = recordOf(tab.level);

      const { line, stars, score } = model.levels[tab.level];
      const { state, isAssisted } = visit(tab.level).attempt;
      expect([state.moves, isAssisted]).toEqual([
        line.map(({ action }) => action),
        line.some(({ isSolvers }) => isSolvers),
      ]);
      expect(bestResult(`model ${tab.level}`)).toEqual({ stars, score });
      expect(Object.values(boostersInStock('earned'))).toEqual(PRIZES.map((name) => model.stock(name)));
      for (const fact of [state.status, ...state.moves]) seen.add(fact);
    }
  });
  fc.assert(property, { seed: 20, numRuns: 40, endOnFailure: true });
  expect([...seen]).toEqual(expect.arrayContaining(['won', 'lost', 'behind', ...Object.values(BOOSTS)]));
});

it('tells the player when a game outgrows a save, and plays on', () => {
  stubStorage();
  const level = parseLevel({ board: Array(5).fill('?????'), seed: 1 });
  const { attempt } = new Sitting({ level, moves: Array(LIMITS.savedActions).fill('shuffle') });
  attempt.act('shuffle');
  expect(notices$.value[0].text).toMatch(/too long to save/);
});
