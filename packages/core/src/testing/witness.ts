import { deepStrictEqual, ok } from 'node:assert';
import { boardRows, type Layered, type Level, type Piece, type Placement, type Step } from '../index.js';
import { LETTERS, nameOf, pieceText, type Square } from './naive/board.js';
import type { Chance } from './naive/chance.js';
import type { RandomLevel } from './random-level.js';
import { streamsOf } from './streams.js';

interface Choice {
  readonly cell: string;
  readonly detail: string;
}

function chosen(what: string, choice: Choice | undefined, allowed: readonly Square[]): Square {
  const square = allowed.find((each) => nameOf(each) === choice?.cell);
  ok(square, `${what} went to ${choice?.cell ?? 'no cell'}; the rules allow ${allowed.map(nameOf).join(' ')}`);
  return square;
}

/** Tells the naive engine what chance decided in a real game's steps, and throws if the rules did not allow it. */
export class Witness implements Chance {
  readonly columnGem: Chance['columnGem'];
  private readonly level: Level;
  private readonly palette: string;
  private readonly choices = {
    spawn: [] as Choice[],
    seek: [] as Choice[],
    spread: [] as Choice[],
    transform: [] as Choice[],
    put: [] as (Choice & { readonly actor: string })[],
  };

  constructor(file: RandomLevel, level: Level) {
    this.level = level;
    this.palette = LETTERS.slice(0, file.colors);
    this.columnGem = streamsOf(file);
  }

  /** Runs `play`, which must use up every choice that the steps hold. */
  following<Result>(steps: readonly Step[], play: () => Result): Result {
    const { spawn, seek, spread, transform, put } = this.choices;
    const named = steps.some(
      (step) => step.type === 'booster' && step.booster.type === 'special' && step.booster.at !== 'any',
    );
    for (const step of steps) {
      if (step.type === 'put')
        put.push(
          ...step.placed.map((placed) => ({
            cell: nameOf(placed.at),
            detail: this.thingOf(placed),
            actor: step.actor,
          })),
        );
      if (step.type === 'seek' || step.type === 'launch') seek.push({ cell: nameOf(step.to), detail: nameOf(step.at) });
      if (step.type === 'spread') spread.push({ cell: nameOf(step.at), detail: step.blocker });
      if (step.type === 'spawn')
        spawn.push(...step.pieces.map(({ at, piece }) => ({ cell: nameOf(at), detail: this.textOf(piece) })));
      if (step.type === 'transform')
        transform.push(...step.pieces.map(({ at, piece }) => ({ cell: nameOf(at), detail: `${piece.special}` })));
    }
    if (named) transform.shift();
    const result = play();
    deepStrictEqual(this.choices, { spawn: [], seek: [], spread: [], transform: [], put: [] });
    return result;
  }

  otherGem(at: Square): string {
    const [letter] = this.nextIn(at) ?? '';
    ok(letter, `nothing entered ${nameOf(at)}`);
    // A spawner's piece may not show the colour of the gem that it replaced.
    return this.palette.includes(letter) ? letter : this.palette[0];
  }

  spawnOn(allowed: readonly Square[], becomes: (gem: Square) => string): Square {
    const gem = allowed.find((each) => this.shares(each, becomes(each)));
    ok(gem, `a spawner of ${becomes(allowed[0])} was due, but took none of ${allowed.map(nameOf).join(' ')}`);
    return gem;
  }

  shares(gem: Square, becomes: string): boolean {
    return this.nextIn(gem) === becomes;
  }

  entered(squares: readonly Square[]): void {
    const { spawn } = this.choices;
    for (const square of squares) {
      const text = pieceText(square);
      ok(this.nextIn(square) === text, `${this.nextIn(square)} entered ${nameOf(square)}, not ${text}`);
      spawn.splice(
        spawn.findIndex(({ cell }) => cell === nameOf(square)),
        1,
      );
    }
  }

  target(seeker: Square, allowed: readonly Square[]): Square {
    const choice = this.choices.seek.shift();
    ok(choice?.detail === nameOf(seeker), `the next seeker is at ${nameOf(seeker)}, not ${choice?.detail}`);
    return chosen(`the seeker at ${choice.detail}`, choice, allowed);
  }

  placed(actor: string, allowed: readonly Square[], things: (square: Square) => readonly string[]): [Square, string] {
    const choice = this.choices.put.shift();
    ok(choice?.actor === actor, `${actor} acts next, not ${choice?.actor}`);
    const square = chosen(`the ${choice.detail} of ${actor}`, choice, allowed);
    const texts = things(square).flatMap((thing) => [...this.palette].map((letter) => thing.replace('?', letter)));
    ok(texts.includes(choice.detail), `${actor} brings one of ${things(square)}, not ${choice.detail}`);
    return [square, choice.detail];
  }

  overgrown(blocker: string, allowed: readonly Square[]): Square {
    const choice = this.choices.spread.shift();
    ok(choice?.detail === blocker, `${blocker} spreads next, not ${choice?.detail}`);
    return chosen(blocker, choice, allowed);
  }

  transformed(allowed: readonly Square[], specials: readonly string[]): [Square, string] {
    const choice = this.choices.transform.shift();
    ok(choice && specials.includes(choice.detail), `a gem becomes a ${specials.join(' or ')}, not ${choice?.detail}`);
    return [chosen(choice.detail, choice, allowed), choice.detail];
  }

  private nextIn(square: Square): string | undefined {
    return this.choices.spawn.find(({ cell }) => cell === nameOf(square))?.detail;
  }

  private textOf(piece: Piece): string {
    const { effects, blockers } = this.level.rules;
    const [text] = boardRows([[{ piece, jelly: 0 }]], effects, blockers);
    return piece.coat ? `${text} ${this.layersOf(piece.coat)}` : text;
  }

  private layersOf({ name, layers }: Layered): string {
    return `${this.level.rules.blockers[name].symbol ?? name}${layers > 1 ? layers : ''}`;
  }

  private thingOf(placed: Placement): string {
    if ('piece' in placed) return this.textOf(placed.piece);
    if ('jelly' in placed || 'painted' in placed) return 'jelly' in placed ? 'jelly' : 'paint';
    return this.layersOf('blocker' in placed ? placed.blocker : 'cover' in placed ? placed.cover : placed.coat);
  }
}
