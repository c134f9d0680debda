// The games that a client has open, each under a number of its choosing.
import { randomInt } from 'node:crypto';
import { createGame, dealsAfresh, type Level, makeMove, parseMove, withSeed } from '@gemfall/core';
import type { State } from '@gemfall/core/kernel';
import { messageOf, usageFault } from '../../faults.js';
import type { Pack, PackedLevel } from './pack.js';

export class OpenGame {
  readonly packed: PackedLevel;
  readonly seed: number;
  readonly state: State;
  private readonly played: number[] = [];

  constructor(packed: PackedLevel, seed?: number | null) {
    const { level, kernel } = packed;
    this.packed = packed;
    this.seed = seed ?? (dealsAfresh(level) ? randomInt(2 ** 32) : (level.seed ?? 0));
    this.state = kernel.createState();
    kernel.start(this.state, this.seed);
  }

  get level(): Level {
    return withSeed(this.packed.level, this.seed);
  }

  get moves(): string[] {
    return this.played.map((move) => this.textOf(move));
  }

  get status(): 'playing' | 'won' | 'lost' {
    if (this.packed.kernel.isWon(this.state)) return 'won';
    return this.packed.legalMoves(this.state).length > 0 ? 'playing' : 'lost';
  }

  textOf(move: number): string {
    return makeMove(this.packed.kernel.swapOf(move));
  }

  /** The legal move that an action's number or a move's text names. */
  moveOf(action: number | string): number {
    const legal = this.packed.legalMoves(this.state);
    if (typeof action === 'number') {
      const move = legal.find((each) => this.packed.actionOf(each) === action);
      if (move !== undefined) return move;
      throw usageFault(legal.length > 0 ? `action ${action} is not legal now` : 'it is over; reset it');
    }
    const { from, to } = parseMove(action);
    for (const text of [makeMove({ from, to }), makeMove({ from: to, to: from })]) {
      const move = legal.find((each) => this.textOf(each) === text);
      if (move !== undefined) return move;
    }
    // The game itself says why.
    createGame(this.level, { moves: [...this.moves, action] });
    throw usageFault(`${action} is not legal now`);
  }

  play(move: number): void {
    this.packed.kernel.play(this.state, move, this.state);
    this.played.push(move);
  }
}

function naming<Result>(id: number, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    throw usageFault(`game ${id}: ${messageOf(error)}`);
  }
}

/** A call that fails for one of its games changes none of them. */
export class Games {
  readonly pack: Pack;
  private readonly open = new Map<number, OpenGame>();

  constructor(pack: Pack) {
    this.pack = pack;
  }

  levelAt(index: number): PackedLevel {
    const { levels } = this.pack;
    if (!levels[index]) throw usageFault(`there is no level ${index}; they go from 0 to ${levels.length - 1}`);
    return levels[index];
  }

  get(ids: readonly number[]): OpenGame[] {
    return ids.map((id) => {
      const game = this.open.get(id);
      if (!game) throw usageFault(`there is no game ${id}; reset starts one`);
      return game;
    });
  }

  reset(ids: readonly number[], levels?: readonly number[], seeds?: readonly (number | null)[]): OpenGame[] {
    const games = ids.map((id, at) => naming(id, () => new OpenGame(this.levelAt(levels?.[at] ?? 0), seeds?.[at])));
    for (const [at, id] of ids.entries()) this.open.set(id, games[at]);
    return games;
  }

  play(ids: readonly number[], actions: readonly (number | string)[]): OpenGame[] {
    const games = this.get(ids);
    const moves = games.map((game, at) => naming(ids[at], () => game.moveOf(actions[at])));
    for (const [at, game] of games.entries()) game.play(moves[at]);
    return games;
  }
}
