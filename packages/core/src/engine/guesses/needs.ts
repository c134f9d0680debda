// What stands between a goal and its count, by the graph that compile/needs.ts reads off the level's rows.
import { countRow } from '../../mechanics/blockers/left.js';
import { exposed } from '../../mechanics/blockers/reach.js';
import { Row } from '../../mechanics/blockers/record.js';
import { countLayers, goalAt, goalCells } from '../goals.js';
import {
  and,
  COLUMNS,
  count,
  fromBelow,
  type int,
  type Lanes,
  max,
  min,
  or,
  read,
  type real,
  setWord,
  span,
  truncate,
  without,
  word,
  write,
} from '../lanes.js';
import { around, countCells, exclude, held, include, ofKinds, under } from '../planes.js';
import { Aim, Goal } from '../records/goal.js';
import { Hindrance, Maker, Need, NeedPlane, Parts } from '../records/need.js';
import { Flag, Plane } from '../state.js';
import { Setting } from '../tables.js';
import { hasFlag } from '../words.js';
import { fewestExtraLayers } from './cheapest.js';
import { deepestMarked, markHindrance, priceOfMarked } from './hindrances.js';
import { PatternPlane } from './pattern-planes.js';

/** What a goal with no count asks for, and what an endless row holds. */
const ALL: int = 1 << 20;
const MOST: int = 1 << 16;
/** In moves: a layer of a thing that is to be destroyed. */
const LAYER: real = 0.7;
/** What still counts of work that the goal could do without, in Parts. */
const SPARE: int = 56;

/** These cells, and all above the lowest of them in each column. */
function over(cells: Lanes): Lanes {
  let smeared = cells;
  for (let rows: int = 1; rows < word(Setting.Height); rows <<= 1) smeared = or(smeared, fromBelow(smeared, rows));
  return smeared;
}

function isOfRow(need: int): boolean {
  return word(need + Need.Aim) === Aim.Break || word(need + Need.Aim) === Aim.Destroy;
}

/** Leaves a need's cells in its planes, and returns how much of it is on the board. */
function markStock(need: int): int {
  const aim = word(need + Need.Aim);
  const subject = word(need + Need.Subject);
  let stock: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const cells = aim === Aim.Fire ? ofKinds(x, subject) : goalCells(need, x);
    write(NeedPlane.Cells, x, aim === Aim.Ingredients ? or(cells, under(cells)) : cells);
    write(NeedPlane.Above, x, without(over(cells), cells));
    stock += aim === Aim.Jelly ? countLayers(need, x, cells) : count(cells);
  }
  if (!isOfRow(need) || stock === 0) return stock;
  return word(subject + Row.IsEndless) !== 0 ? ALL : countRow(subject, aim === Aim.Break);
}

/** The share of its hindered cells that a need cannot do without, in Parts. */
function hinderedShare(need: int, stock: int): int {
  const asked = word(need + Need.Asked);
  if (asked >= stock || word(need + Need.Aim) === Aim.Ingredients) return Parts.Whole;
  const row = word(need + Need.Subject);
  if (isOfRow(need) && word(row + Row.HitBy) === 0) return Parts.Whole;
  let free: real = 0;
  for (let x: int = 0; x < span(); x += COLUMNS)
    free += count(isOfRow(need) ? exposed(row, x) : without(read(NeedPlane.Cells, x), held(x)));
  const freeStock = (free * stock) / countCells(NeedPlane.Cells);
  return asked <= freeStock ? 0 : truncate(((asked - freeStock) * Parts.Whole) / (stock - freeStock));
}

function ask(need: int, amount: int, urgency: int): void {
  setWord(need + Need.Asked, max(word(need + Need.Asked), amount));
  setWord(need + Need.Urgency, max(word(need + Need.Urgency), urgency));
}

/** The layers beyond the first of the things that are to be destroyed. */
function extraLayers(need: int, stock: int): real {
  const row = word(need + Need.Subject);
  const asked = word(need + Need.Asked);
  const all: real = countRow(row, true) - stock;
  if (asked >= stock) return asked === ALL ? all : all + (asked - stock) * word(need + Need.FreshLayers);
  const least: real = all === 0 ? 0 : fewestExtraLayers(row, asked);
  return least + ((all - least) * SPARE) / Parts.Whole;
}

function want(plane: int, isHitBeside: boolean): void {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const cells = isHitBeside ? or(read(plane, x), around(plane, x)) : read(plane, x);
    include(PatternPlane.Wanted, x, and(cells, read(Plane.Cells, x)));
  }
}

/** Returns what the things in the way cost, in Parts, and asks for what opens those that cannot be hit. */
function meetHindrances(need: int, stock: int, marksWanted: boolean): real {
  const share = hinderedShare(need, stock);
  const urgency = word(need + Need.Urgency);
  let price: real = 0;
  for (let at = word(need + Need.Hindrances); at < word(need + Need.HindrancesEnd); at += Hindrance.Size) {
    if (!markHindrance(at)) continue;
    const opener = word(at + Hindrance.Opener);
    if (opener === 0) {
      if (marksWanted && share > 0 && word(at + Hindrance.Mask) === NeedPlane.Cells) want(Plane.Spare, true);
      price += priceOfMarked(at);
    } else {
      for (let x: int = 0; marksWanted && x < span(); x += COLUMNS)
        exclude(PatternPlane.Wanted, x, read(Plane.Spare, x));
      // Opening moves the wanted cells, which a learned table may count as a loss. Without this, hints put it off.
      price += countCells(Plane.Spare) * word(at + Hindrance.Price);
      ask(opener, deepestMarked(at), share > 0 ? urgency : min(urgency, SPARE));
    }
  }
  return (price * max(share, SPARE)) / Parts.Whole;
}

/** What one need costs, in moves. It passes on what it needs in turn. */
function meet(need: int, marksWanted: boolean): real {
  const asked = word(need + Need.Asked);
  const aim = word(need + Need.Aim);
  const stock = markStock(need);
  const isPassive = aim === Aim.Fire && (word(need + Need.Subject) & word(Setting.PassiveKinds)) !== 0;
  if (marksWanted && (aim !== Aim.Fire || isPassive)) want(NeedPlane.Cells, isOfRow(need));
  let price: real = asked === ALL ? 0 : asked * word(need + Need.Price);
  if (stock > 0) price += meetHindrances(need, stock, marksWanted);
  const missing: real = asked === ALL ? 0 : asked - stock;
  for (let at = word(need + Need.Makers); missing > 0 && at < word(need + Need.MakersEnd); at += Maker.Size) {
    const times = Math.ceil((missing * Parts.Whole) / word(at + Maker.Yield));
    ask(word(at + Maker.Need), truncate(times < MOST ? times : MOST), word(need + Need.Urgency));
  }
  const moves = price / Parts.Whole + (aim === Aim.Destroy ? LAYER * extraLayers(need, stock) : 0);
  return (moves * word(need + Need.Urgency)) / Parts.Whole;
}

export function hasNeeds(): boolean {
  return word(Setting.Needs) !== 0;
}

/** The moves that a goal takes beyond its own effort. It may also add the cells where a match would help to the wanted ones. */
export function needsOf(index: int, marksWanted: boolean): real {
  const first = word(word(Setting.Needs) + index);
  const end = word(word(Setting.Needs) + index + 1);
  if (first === end || hasFlag(Flag.Won)) return 0;
  for (let need = first; need < end; need += Need.Size) {
    setWord(need + Need.Asked, 0);
    setWord(need + Need.Urgency, 0);
  }
  const at = word(goalAt(index) + Goal.At);
  ask(first, at === 0 ? ALL : min(word(at), MOST), Parts.Whole);
  let moves: real = 0;
  for (let need = first; need < end; need += Need.Size)
    if (word(need + Need.Asked) > 0) moves += meet(need, marksWanted);
  return moves;
}
