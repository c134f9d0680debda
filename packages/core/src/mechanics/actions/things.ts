// The actions that place things: leave and put.

import { has, holdsPiece, put, replaceGem, unmark } from '../../engine/cells.js';
import { chooseCell, chooseColor, chooseIndex } from '../../engine/chance.js';
import { Event } from '../../engine/events.js';
import { report } from '../../engine/host.js';
import { and, COLUMNS, type int, read, span, word, write } from '../../engine/lanes.js';
import { exclude, leftmostCell, plainGems, takeFirstCell } from '../../engine/planes.js';
import { Question } from '../../engine/questions.js';
import { Code, Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { addToFootprint, allColumns } from '../../engine/words.js';
import { layOver } from '../blockers/covers.js';
import { jelly } from '../jelly/stage.js';
import { markAround } from './queue.js';
import { Deed, Form, Thing } from './record.js';

function chooseThing(deed: int): int {
  return word(deed + Deed.Things) + chooseIndex(word(deed + Deed.Things), word(deed + Deed.ThingCount)) * Thing.Size;
}

function leave(thing: int, cell: int): void {
  const color: int = word(thing + Thing.Form) === Form.AnyColor ? chooseColor() | Code.Colored : 0;
  put(cell, word(thing + Thing.Code) | color);
  report(Event.Placed, cell, word(thing + Thing.Form));
}

export function leaveThings(act: int, deed: int): void {
  markAround(Plane.Losing, act, 0);
  for (let cell = takeFirstCell(Plane.Losing); cell >= 0; cell = takeFirstCell(Plane.Losing)) {
    if (!holdsPiece(cell) && !has(Plane.Fixed, cell)) leave(chooseThing(deed), cell);
  }
}

/** Narrows the Candidates plane to the cells that a thing of this Form can be put on. */
function keepPlacesFor(form: int): void {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    if (form === Form.Jelly) exclude(Plane.Candidates, x, jelly(x));
    else if (form === Form.Paint) exclude(Plane.Candidates, x, read(word(Setting.Paint), x));
    else write(Plane.Candidates, x, and(read(Plane.Candidates, x), plainGems(x)));
  }
}

function putOn(thing: int, cell: int): void {
  const form = word(thing + Thing.Form);
  const code = word(thing + Thing.Code);
  if (form === Form.Covering) layOver(cell, word(thing + Thing.Row), code);
  else replaceGem(cell, code, form !== Form.Whole);
  report(Event.Placed, cell, form);
}

/** Jelly and paint are never in a list, so any of its things says where all can go. */
export function putThings(act: int, deed: int): void {
  const count = word(deed + Deed.Count);
  markAround(Plane.Candidates, act, word(deed + Deed.Within));
  keepPlacesFor(word(word(deed + Deed.Things) + Thing.Form));
  for (let made: int = 0; count === 0 || made < count; made++) {
    const cell = count === 0 ? leftmostCell(Plane.Candidates, false) : chooseCell(Plane.Candidates, Question.Placement);
    if (cell < 0) break;
    unmark(Plane.Candidates, cell);
    putOn(chooseThing(deed), cell);
  }
  addToFootprint(allColumns());
}
