import { config, type Observable } from 'rxjs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { applyStep, createGame, type Game, GemfallError, parseLevel, parseMove, type Step } from '../index.js';
import { filled, gameOn, rowsOf } from '../testing/boards.js';

const level = parseLevel({ board: filled(7, 7), colors: 5, seed: 3, moves: 10 });
const playFirst = (game: Game) => game.play(game.state.legalMoves[0]);

function record(game: Game) {
  const steps: Step[] = [];
  game.steps$.subscribe((step) => steps.push(step));
  return steps;
}

describe('playing', () => {
  it('commits a move, then emits its steps, then the state', () => {
    const game = createGame(level);
    const log: string[] = [];
    game.state$.subscribe(({ moves }) => log.push(`state ${moves.length}`));
    game.steps$.subscribe(({ type }) => log.push(`${type} ${game.state.moves.length}`));
    const { steps } = playFirst(game);
    expect(log).toEqual(['state 0', ...steps.map(({ type }) => `${type} 1`), 'state 1']);
  });

  it('plays a move once however many subscribe', () => {
    const game = createGame(level);
    const [first, second] = [record(game), record(game)];
    const { steps, state } = playFirst(game);
    expect([first, second]).toEqual([steps, steps]);
    expect(state.movesLeft).toBe(9);
  });

  it('takes a move as text in any case, or as cells', () => {
    const [move] = createGame(level).state.legalMoves;
    const turn = createGame(level).play(move);
    expect(createGame(level).play(move.toUpperCase())).toEqual(turn);
    expect(createGame(level).play(parseMove(move))).toEqual(turn);
  });

  it.each([
    ['a3-b3', 'it makes no match'],
    ['a3-c3', 'the cells are not neighbours'],
    ['a3', 'this level has no taps; name two neighbours, like c3-c4'],
    ['d3-e3', 'e3 is off the board'],
    ['a2-a1', 'a1 is a hole'],
    ['b2-b1', 'b1 is empty'],
    ['c1-c2', 'c1 is a crate'],
    ['d1-d2', 'd1 is a stone'],
    ['d2-d3', 'd2 is locked'],
  ])('refuses %s because %s, and changes nothing', (move, reason) => {
    const game = gameOn(['_ . X S', 'G Y G Y', 'R R B R'], { locks: ['0000', '0001', '0000'] });
    const { state } = game;
    const steps = record(game);
    expect(game.whyIllegal(move)).toBe(reason);
    expect(() => game.play(move)).toThrow(new GemfallError('illegal-move', `move 1, ${move}, is illegal: ${reason}`));
    expect(game.state).toBe(state);
    expect(steps).toEqual([]);
    expect(game.whyIllegal('d3-c3')).toBeNull();
  });

  it('previews exactly what play will do, and commits nothing', () => {
    const game = createGame(level);
    const steps = record(game);
    const previews = game.state.legalMoves.map((move) => game.preview(move));
    expect([steps, game.state.moves]).toEqual([[], []]);
    expect(playFirst(game)).toEqual(previews[0]);
  });

  it('shows only the visible part of each queue', () => {
    const game = gameOn(['R R B R'], { refill: { queues: ['GYPO', 'Y', '', 'W C+'], visible: 2 } });
    const queues = () => game.state.queues.map(({ next, more }) => [...next.map(({ color }) => color), more]);
    expect(queues()).toEqual([['green', 'yellow', true], ['yellow', false], [false], ['white', 'cyan', false]]);
    game.play('c1-d1');
    expect(queues().slice(0, 2)).toEqual([['yellow', 'purple', true], [false]]);
  });

  it('refuses a seed that is not a whole number', () => {
    expect(() => createGame(level, { seed: 0.5 })).toThrow('a seed is a whole number, not 0.5');
  });
});

describe('history', () => {
  it('undoes to the very same state, and redoes the very same steps', () => {
    const game = createGame(level);
    const [first, second] = [playFirst(game), playFirst(game)];
    const steps = record(game);
    expect(game.undo()).toBe(true);
    expect(game.state).toEqual({ ...first.state, canRedo: true });
    expect(steps.splice(0)).toEqual([{ type: 'reset', state: game.state }]);
    expect(game.redo()).toBe(true);
    expect(steps).toEqual(second.steps);
  });

  it('stops at either end', () => {
    const game = createGame(level);
    playFirst(game);
    playFirst(game);
    expect([game.redo(), game.undo(), game.undo(), game.undo()]).toEqual([false, true, true, false]);
    expect([game.redo(), game.state.canRedo, game.redo(), game.state.canRedo]).toEqual([true, true, true, false]);
  });

  it('forgets undone moves once another is played, or on a restart', () => {
    const game = createGame(level);
    const opening = game.state;
    playFirst(game);
    game.undo();
    game.play(game.state.legalMoves[1]);
    expect(game.redo()).toBe(false);
    playFirst(game);
    game.undo();
    game.restart();
    expect(game.state).toEqual(opening);
  });

  it('reopens a game that was over', () => {
    const game = gameOn(['R R B R'], { goals: [{ type: 'clear', color: 'red' }] });
    game.play('c1-d1');
    expect(game.whyIllegal('c1-d1')).toBe('the game is already won');
    game.undo();
    expect([game.state.status, rowsOf(game)]).toEqual(['playing', ['R R B R']]);
  });
});

describe('a subscriber', () => {
  it('that throws harms neither the game nor the others, and RxJS reports its error', async () => {
    const reported = vi.fn();
    config.onUnhandledError = reported;
    onTestFinished(() => {
      config.onUnhandledError = null;
    });
    const [game, twin] = [createGame(level), createGame(level)];
    const fault = new Error('broken view');
    for (const source of [game.steps$, game.state$] as Observable<unknown>[]) {
      source.subscribe({
        next() {
          throw fault;
        },
      });
    }
    const steps = record(game);
    playFirst(game);
    playFirst(game);
    expect(steps).toEqual([...playFirst(twin).steps, ...playFirst(twin).steps]);
    await vi.waitFor(() => expect(reported).toHaveBeenCalledTimes(steps.length + 3), 30_000);
    expect(reported).toHaveBeenCalledWith(fault);
  });

  it('that plays from inside a step leaves everyone whole moves, in order', () => {
    const [game, twin] = [createGame(level), createGame(level)];
    game.steps$.subscribe(({ type }) => type === 'swap' && game.state.moves.length < 3 && playFirst(game));
    const steps = record(game);
    const counts: number[] = [];
    game.state$.subscribe(({ moves }) => counts.push(moves.length));
    playFirst(game);
    expect(steps).toEqual([1, 2, 3].flatMap(() => playFirst(twin).steps));
    expect(counts).toEqual([0, 1, 2, 3]);
  });

  it('that undoes from inside a step leaves the others showing the true board', () => {
    const game = createGame(level);
    const opening = game.state.board;
    game.steps$.subscribe(({ type }) => type === 'match' && game.undo());
    const steps = record(game);
    playFirst(game);
    expect(steps.slice(-2).map(({ type }) => type)).toEqual(['end', 'reset']);
    expect([steps.reduce(applyStep, opening), game.state.board]).toEqual([opening, opening]);
  });

  it('can play a whole long game from state$', () => {
    const game = gameOn(['R B'], { rules: { freeSwaps: true }, moves: 1500 });
    game.state$.subscribe(({ status }) => status === 'playing' && game.play('a1-b1'));
    expect(game.state.moves).toHaveLength(1500);
  });
});
