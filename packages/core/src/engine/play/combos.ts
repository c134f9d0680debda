import { has, kindAt } from '../cells.js';
import { advance } from '../goals.js';
import { type int, word } from '../lanes.js';
import { Aim, Goal } from '../records/goal.js';
import { Kind, Plane } from '../state.js';
import { Setting } from '../tables.js';

/** The Area that the table of combos gives two cells, or 0. */
export function comboArea(first: int, second: int): int {
  if (!has(Plane.Special, first) || !has(Plane.Special, second)) return 0;
  return word(Setting.Combos + kindAt(first) * Kind.Limit + kindAt(second));
}

/** For a piece with nothing over it, as in the next. */
function isColorless(cell: int): boolean {
  return has(Plane.Special, cell) && !has(Plane.Colored, cell);
}

/** @noinline */
export function isRainbow(cell: int): boolean {
  return isColorless(cell) && kindAt(cell) === Kind.Rainbow;
}

/** Whether any swap fires what is in a cell. */
export function isTrigger(cell: int): boolean {
  return isColorless(cell) && !has(Plane.Inert, cell) && kindAt(cell) !== Kind.Rainbow;
}

/** Whether a rainbow's partner turns gems into its like. */
export function isActiveSpecial(cell: int): boolean {
  return has(Plane.Special, cell) && ((word(Setting.PassiveKinds) >> kindAt(cell)) & 1) === 0;
}

/** @noinline */
function joinsRainbow(rainbow: int, partner: int): boolean {
  return isRainbow(rainbow) && (has(Plane.Colored, partner) || isTrigger(partner));
}

/** Whether swapping these two loose pieces is a combo. */
export function isCombo(first: int, second: int): boolean {
  if (has(Plane.Inert, first) || has(Plane.Inert, second)) return false;
  return comboArea(first, second) !== 0 || joinsRainbow(first, second) || joinsRainbow(second, first);
}

/** Counts a swapped pair towards the combo goals. */
export function creditCombo(first: int, second: int): void {
  if (comboArea(first, second) === 0 && !(isActiveSpecial(first) && isActiveSpecial(second))) return;
  const inOrder = (1 << kindAt(first)) | (1 << (Kind.Limit + kindAt(second)));
  const reversed = (1 << kindAt(second)) | (1 << (Kind.Limit + kindAt(first)));
  for (let goal = word(Setting.Goals); goal < word(Setting.GoalsEnd); goal += Goal.Size) {
    const pair = word(goal + Goal.Subject);
    const fits = (pair & inOrder) === inOrder || (pair & reversed) === reversed;
    if (word(goal + Goal.Aim) === Aim.Combo && fits) advance(goal, 1);
  }
}
