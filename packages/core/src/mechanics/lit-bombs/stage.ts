import { holdsPiece, mark } from '../../engine/cells.js';
import { Event } from '../../engine/events.js';
import { report } from '../../engine/host.js';
import { type int, listCells, word } from '../../engine/lanes.js';
import { hasCells, includePlane } from '../../engine/planes.js';
import { beginStrike } from '../../engine/play/strike.js';
import { Work } from '../../engine/scratch.js';
import { Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';

/** Leaves a lit bomb where each bomb has fired, unless a reward has taken the cell. */
export function lightBombs(): void {
  const end = listCells(Plane.Relit, 0, Work.Cells);
  for (let at: int = Work.Cells; at < end; at++) {
    const cell = word(at);
    if (holdsPiece(cell)) continue;
    mark(Plane.Inert, cell);
    mark(word(Setting.LitBombs), cell);
    report(Event.Created, cell, -1);
  }
}

/** Has the coming round hit the lit bombs. */
export function strikeLitBombs(): void {
  if (!hasCells(word(Setting.LitBombs))) return;
  beginStrike();
  includePlane(Plane.Blast, word(Setting.LitBombs));
}
