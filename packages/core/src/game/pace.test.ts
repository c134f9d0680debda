import { count, from, lastValueFrom, Subject } from 'rxjs';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { boardRows, type Frame, type Pace, paceSteps } from '../index.js';
import { gameOn } from '../testing/boards.js';

function watch(pace?: Pace) {
  const game = gameOn(['G G Y G', 'R R B R'], { rules: 'plain', goals: [{ type: 'clear' }] });
  const frames: Frame[] = [];
  const subscription = game.steps$.pipe(paceSteps(game.state, pace)).subscribe((frame) => frames.push(frame));
  return { game, frames, subscription, shown: () => frames.map(({ step }) => step.type).join(' ') };
}

describe('paceSteps', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  it('holds each step for its time, with the board, score and goals as displayed', () => {
    const { game, frames, shown } = watch(({ type }) => (type === 'match' ? 0 : 100));
    game.play('c2-d2');
    expect([shown(), game.state.score]).toEqual(['swap', 30]);
    expect([boardRows(frames[0].board), frames[0].score, frames[0].goals[0].left]).toEqual([
      ['G G Y G', 'R R R B'],
      0,
      8,
    ]);
    vi.advanceTimersByTime(100);
    expect(shown()).toBe('swap match clear');
    expect([boardRows(frames[2].board), frames[2].score, frames[2].goals[0].left]).toEqual([
      ['G G Y G', '. . . B'],
      30,
      5,
    ]);
    vi.runAllTimers();
    expect(shown()).toBe('swap match clear fall end');
    expect(frames.at(-1)?.board).toEqual(game.state.board);
  });

  it('queues a move made during another', () => {
    const { game, frames } = watch();
    const steps = ['c1-d1', 'c2-d2'].flatMap((move) => game.play(move).steps);
    expect(frames).toHaveLength(1);
    vi.runAllTimers();
    expect(frames.map(({ step }) => step)).toEqual(steps);
    expect(frames.at(-1)).toMatchObject({ board: game.state.board, score: 60 });
  });

  it('waits for an animation that the pace returns', () => {
    const animation = new Subject<void>();
    const { game, shown } = watch(({ type }) => (type === 'swap' ? animation : 0));
    game.play('c2-d2');
    animation.next();
    expect(shown()).toBe('swap');
    animation.complete();
    expect(shown()).toBe('swap match clear fall end');
  });

  it('drops waiting steps on an undo, and carries on from there', () => {
    const { game, frames, shown } = watch();
    game.play('c2-d2');
    game.undo();
    expect(shown()).toBe('swap reset');
    expect(frames[1]).toMatchObject({ board: game.state.board, score: 0 });
    game.play('c1-d1');
    vi.runAllTimers();
    expect(shown()).toBe('swap reset swap match clear end');
    expect(frames.at(-1)?.board).toEqual(game.state.board);
  });

  it('shows each of several undos once', () => {
    const { game, shown } = watch(() => 0);
    game.play('c1-d1');
    game.play('c2-d2');
    game.undo();
    game.undo();
    expect(shown()).toMatch(/end reset reset$/);
  });

  it('counts the moves left down as each move starts, and back on an undo', () => {
    const game = gameOn(['G G Y G', 'R R B R'], { rules: 'plain', moves: 5 });
    const seen: string[] = [];
    game.steps$.pipe(paceSteps(game.state)).subscribe(({ step, movesLeft }) => seen.push(`${step.type} ${movesLeft}`));
    game.play('c1-d1');
    game.play('c2-d2');
    vi.runAllTimers();
    game.undo();
    expect(seen.filter((text) => /swap|end|reset/.test(text)).join()).toBe('swap 4,end 4,swap 3,end 3,reset 4');
  });

  it.each([
    ['returns nothing', () => {}],
    ['rejects', () => Promise.reject(new Error('the animation was cancelled'))],
  ])('goes on after a pace that %s', async (_, pace) => {
    const { game, shown } = watch(pace);
    game.play('c2-d2');
    await vi.runAllTimersAsync();
    expect(shown()).toBe('swap match clear fall end');
  });

  it('emits each frame before it asks the pace', () => {
    const framesWhenAsked: number[] = [];
    const { game, frames } = watch(() => void framesWhenAsked.push(frames.length));
    game.play('c2-d2');
    expect(framesWhenAsked).toEqual([1, 2, 3, 4, 5]);
  });

  it('shows any number of steps that take no time, and then completes', async () => {
    const steps = [{ type: 'swap', moves: [] }, ...Array(20_000).fill({ type: 'slide', moves: [] })];
    const paced = from(steps).pipe(paceSteps(watch().game.state, ({ type }) => (type === 'swap' ? 10 : 0)));
    const total = lastValueFrom(paced.pipe(count()));
    vi.runAllTimers();
    expect(await total).toBe(steps.length);
  });

  it('leaves no timer behind when unsubscribed', () => {
    const { game, subscription } = watch();
    game.play('c2-d2');
    subscription.unsubscribe();
    expect(vi.getTimerCount()).toBe(0);
  });
});
