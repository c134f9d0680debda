import { tilesOf } from '../../level/drawing.js';
import { COLORS, type Color } from '../../level/tile.js';
import { lowestBit } from '../bits.js';
import { canDraw, drawColor, openingKey, type Palette, refillKey, scramble } from '../chance.js';
import { colorGrid, isInMatch, loadColorGrid } from '../color-grid.js';
import { Flag, Head } from '../layout.js';
import type { Machine } from '../machine.js';
import { hasMove } from '../moves/list.js';
import { columnAt, encodePiece, fixedCells, markedCells, putPiece, writeAcross } from '../pieces.js';
import { removeHit } from '../play/round.js';
import { forgetMatches, markedAsMatch, markMatches } from '../play/runs.js';
import { settle } from '../play/settle.js';
import { shuffleIfDead } from '../play/turn.js';
import { claimScratch, releaseScratch, scratch as sharedScratch, workingBoard } from '../scratch.js';
import { Slot } from '../slots.js';
import { arrange, attemptsAllowed, beginArranging, type ColorSupply, nextWord, writeArrangement } from './arrange.js';

const s = workingBoard;
const scratch = sharedScratch;

const DRAW_TRIES = 8;

/** Endless colours in the level's proportions. */
function paletteSupply(palette: Palette, reserve: readonly Color[] | null): ColorSupply {
  const isOffered = (color: number): boolean => reserve?.includes(COLORS[color]) ?? canDraw(palette, color);
  const take = (refused: number): number => {
    let color = 0;
    for (let tries = 0; tries < DRAW_TRIES; tries++) {
      color = drawColor(palette, nextWord());
      if (((refused >> color) & 1) === 0) return color;
    }
    // Rare colours still get their turn when only they will do.
    for (let other = 0; other < 8; other++) if (((refused >> other) & 1) === 0 && isOffered(other)) return other;
    return color;
  };
  return {
    take,
    takeExactly: isOffered,
    putBack: () => undefined,
    repair(m, index) {
      const color = colorGrid[index];
      colorGrid[index] = take(1 << color);
      // Sometimes keeping a change that matches too lets the fault wander to a cell where it can be fixed.
      if (isInMatch(m, index) && (nextWord() & 3) !== 0) colorGrid[index] = color;
    },
  };
}

/** Removes the matches a level starts with. Only loose plain gems go, and nothing is earned. */
function resolveQuietly(m: Machine): boolean {
  let matched = markMatches(m);
  const hadMatches = matched !== 0;
  for (let round = 0; matched !== 0 && round < m.maxCascades; round++) {
    for (let rest = matched; rest !== 0; rest &= rest - 1) {
      const x = lowestBit(rest);
      scratch[Slot.Hit + x] =
        markedAsMatch(m, x) & ~(fixedCells(m, s, columnAt(m, x)) | markedCells(m, s, columnAt(m, x)));
    }
    m.host?.reportCleared(m, s, matched, 0);
    removeHit(m, matched);
    settle(m, matched, null);
    matched = markMatches(m);
  }
  forgetMatches(matched);
  if (matched !== 0) s[Head.Flags] |= Flag.Unstable;
  return hadMatches;
}

/** Deals a level's opening position for any seed. */
export class Opening {
  private readonly machine: Machine;
  /** The state as drawn, with its `?` cells empty. */
  private readonly drawn: Int32Array;
  private readonly randomCells: Int32Array;
  private readonly supply: ColorSupply;

  constructor(m: Machine) {
    const { level } = m;
    m.working.fill(0);
    this.machine = m;
    this.randomCells = new Int32Array(m.width);
    this.supply = paletteSupply(m.supply.palette, level.reserveColors);
    s[Head.MovesLeft] = level.moves ?? -1;
    for (const goal of m.goals) if (goal.at !== 0) s[goal.at] = goal.count;
    s.set(m.host?.source?.memory ?? [], m.memoryAt);
    for (const [row, tiles] of tilesOf(level).entries()) {
      for (const [x, tile] of tiles.entries()) {
        const at = columnAt(m, x);
        const y = m.height - 1 - row;
        putPiece(m, s, at, y, encodePiece(tile, m.kindNames));
        if (tile.kind === 'random') this.randomCells[x] |= 1 << y;
        if (tile.kind === 'crate') writeAcross(s, at + m.cratesAt, m.cratePlanes, y, tile.layers);
        if (tile.kind === 'crate' || tile.kind === 'stone' || level.locks?.[row][x]) s[at + m.fixedAt] |= 1 << y;
        writeAcross(s, at + m.jellyAt, m.jellyPlanes, y, level.jelly?.[row][x] ?? 0);
      }
    }
    this.drawn = m.working.slice();
  }

  deal(into: Int32Array, seed: number): void {
    const m = this.machine;
    claimScratch();
    const key = openingKey(seed);
    const attempts = beginArranging(m, this.randomCells, scramble(~key)) > 0 ? attemptsAllowed() : 1;
    // Best is a board with a move that needed no resolving; next, one with a move; a shuffle may yet save the rest.
    let bestMerit = -1;
    for (let attempt = 0; attempt < attempts && bestMerit < 3; attempt++) {
      const merit = this.tryDeal(key, attempt);
      if (merit <= bestMerit) continue;
      bestMerit = merit;
      into.set(m.working);
    }
    s.set(into);
    m.turn.shuffled = shuffleIfDead(m);
    s[Head.Seed] = refillKey(seed);
    into.set(m.working);
    releaseScratch();
  }

  private tryDeal(key: number, attempt: number): number {
    const m = this.machine;
    s.set(this.drawn);
    s[Head.Seed] = key;
    loadColorGrid(m, s);
    const isClean = arrange(m, this.supply, attempt);
    writeArrangement(m);
    m.host?.open(m, s);
    settle(m, m.allColumns, null);
    // Runs that the drawing or the refill brings come with every deal, so after a few tries they are accepted.
    const isBlameless = !resolveQuietly(m) || (isClean && attempt >= DRAW_TRIES);
    m.host?.save(m, s);
    const isStable = (s[Head.Flags] & Flag.Unstable) === 0;
    return (isStable && hasMove(m) ? 2 : 0) + (isBlameless ? 1 : 0);
  }
}
