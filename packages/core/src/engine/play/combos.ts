import { colorAt, has, kindAt } from '../cells.js';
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

/** For a loose piece: of the specials, only the rainbow has no colour. */
export function isRainbow(cell: int): boolean {
  return has(Plane.Special, cell) && !has(Plane.Colored, cell);
}

/** Whether swapping these two loose pieces is a combo. */
export function isCombo(first: int, second: int): boolean {
  if (comboArea(first, second) !== 0) return true;
  return (isRainbow(first) && colorAt(second) >= 0) || (isRainbow(second) && colorAt(first) >= 0);
}

/** Counts a swapped pair towards the combo goals. */
export function creditCombo(first: int, second: int): void {
  if (!has(Plane.Special, first) || !has(Plane.Special, second)) return;
  const inOrder = (1 << kindAt(first)) | (1 << (Kind.Limit + kindAt(second)));
  const reversed = (1 << kindAt(second)) | (1 << (Kind.Limit + kindAt(first)));
  for (let goal = word(Setting.Goals); goal < word(Setting.GoalsEnd); goal += Goal.Size) {
    const pair = word(goal + Goal.Subject);
    const fits = (pair & inOrder) === inOrder || (pair & reversed) === reversed;
    if (word(goal + Goal.Aim) === Aim.Combo && fits) advance(goal, 1);
  }
}
