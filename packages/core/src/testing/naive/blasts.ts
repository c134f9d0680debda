import type { Actor } from './actions.js';
import { cellsOfArea, piecesByColor, piecesOfColor } from './areas.js';
import { colorOf, everySquare, isPlainGem, LIT_BOMB, type Square, specialOf, wrapOf } from './board.js';
import type { NaiveArea } from './level.js';
import { comboOf } from './moves.js';
import type { Reach } from './reach.js';
import { answersTo, type NamedSpecial, specialNamed } from './rules.js';
import { targetsOf } from './targets.js';
import type { World } from './world.js';

/** The two cells of a combo after the swap. The second is its centre. */
export type ComboCells = readonly [Square, Square];

interface Seeker {
  readonly square: Square;
  readonly seeks: number;
  readonly cargo: NamedSpecial | null;
  readonly paints: boolean;
  /** The row or special that it never aims at. */
  readonly spares?: string;
}

/** Widens a round's reach by its combo and by all the specials that are set off. */
export class Blasts {
  /** The bombs that fired on their own account. */
  readonly bombs: Square[] = [];
  private readonly world: World;
  private readonly reach: Reach;
  private readonly spent = new Set<Square>();
  private readonly seekers: Seeker[] = [];

  constructor(world: World, reach: Reach) {
    this.world = world;
    this.reach = reach;
  }

  burst({ name, squares }: Actor, area: NaiveArea): void {
    const cells = squares.flatMap((square) => cellsOfArea(this.world, area, square));
    this.reach.addBlast(
      cells.filter((square) => !squares.includes(square)),
      false,
    );
    if (area.seeks)
      this.seekers.push({
        square: squares[0],
        seeks: area.seeks,
        cargo: this.cargoOf(area),
        paints: false,
        spares: name,
      });
  }

  combine(cells: ComboCells): void {
    const { rules, board } = this.world;
    const paints = cells.some(({ painted }) => painted);
    this.reach.addBlast(cells, paints);
    for (const square of cells) this.spent.add(square);
    const combo = comboOf(rules, ...cells);
    if (combo) {
      const specials = cells.map((square) => specialOf(rules, square) as NamedSpecial);
      const secondFirst = answersTo(specials[1], combo.pair[1]) ? specials.toReversed() : specials;
      const cargo = secondFirst.find(({ area }) => !area.seeks) ?? secondFirst[0];
      this.strike(combo.area, cells[1], paints, combo.area.carries === true ? cargo : this.cargoOf(combo.area));
      return;
    }
    const partner = cells.find(({ text }) => text !== '*') as Square;
    const color = colorOf(partner);
    const pieces = color ? piecesOfColor(board, color) : piecesByColor(board, { color: 'commonest' }, partner);
    this.reach.addBlast(pieces, paints);
    if (rules.rainbowHitsBeside) this.reach.addBeside(pieces);
    const special = specialOf(rules, partner);
    if (special?.passive) this.spent.delete(partner);
    else if (special) for (const square of [partner, ...pieces.filter(isPlainGem)]) this.fire(square, special, paints);
  }

  fireAll(): void {
    for (this.fireWaiting(); this.seekers.length > 0; this.fireWaiting()) {
      this.seekers.sort(
        ({ square: first }, { square: second }) => first.row - second.row || first.column - second.column,
      );
      this.seek(this.seekers.shift() as Seeker);
    }
  }

  private fireWaiting(): void {
    const { rules, board } = this.world;
    const powerOf = (square: Square): NamedSpecial | undefined =>
      square.text === LIT_BOMB ? specialNamed(rules, 'bomb') : specialOf(rules, square);
    const isWaiting = (square: Square): boolean =>
      this.reach.isHit(square) && !wrapOf(square) && !this.spent.has(square) && powerOf(square) !== undefined;
    for (let square = everySquare(board).find(isWaiting); square; square = everySquare(board).find(isWaiting))
      this.fire(square, powerOf(square) as NamedSpecial, square.painted);
  }

  private fire(square: Square, special: NamedSpecial, paints: boolean): void {
    const { rules } = this.world;
    const { area } = special;
    this.spent.add(square);
    if (specialOf(rules, square)?.name === 'bomb') this.bombs.push(square);
    this.reachBeside(special, square);
    this.strike(area, square, paints, this.cargoOf(area));
  }

  private reachBeside({ name, area }: NamedSpecial, square: Square): void {
    const { rules, board } = this.world;
    if (name === 'rainbow' && rules.rainbowHitsBeside) this.reach.addBeside(piecesByColor(board, area, square));
  }

  private cargoOf({ carries }: NaiveArea): NamedSpecial | null {
    return typeof carries === 'string' ? specialNamed(this.world.rules, carries) : null;
  }

  private strike(area: NaiveArea, square: Square, paints: boolean, cargo: NamedSpecial | null): void {
    this.reach.addBlast(cellsOfArea(this.world, area, square), paints);
    if (area.seeks) this.seekers.push({ square, seeks: area.seeks, cargo, paints });
  }

  private seek({ square, seeks, cargo, paints, spares }: Seeker): void {
    for (let flight = 0; flight < seeks; flight++) {
      const allowed = targetsOf(this.world, this.reach, spares);
      if (allowed.length === 0) return;
      const target = this.world.chance.target(square, allowed);
      this.reach.addBlast([target, ...(cargo ? cellsOfArea(this.world, cargo.area, target) : [])], paints);
      if (cargo) this.reachBeside(cargo, target);
    }
  }
}
