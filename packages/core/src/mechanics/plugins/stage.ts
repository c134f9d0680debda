import { cellAt, colorAt } from '../../engine/cells.js';
import { pluginCleared } from '../../engine/host.js';
import { type int, lowestBit, setWord, word } from '../../engine/lanes.js';
import { columnsWith, rowsWith } from '../../engine/planes.js';
import { Work } from '../../engine/scratch.js';
import { Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';

/** Shows plugin code the Cleared plane in reading order. Round 0 is the opening. */
export function reportCleared(round: int): void {
  let listed: int = 0;
  for (let rows = rowsWith(Plane.Cleared); rows !== 0; rows &= rows - 1) {
    const y = lowestBit(rows);
    for (let columns = columnsWith(Plane.Cleared, 1 << y); columns !== 0; columns &= columns - 1) {
      const x = lowestBit(columns);
      setWord(Work.Cells + listed, y * word(Setting.Width) + x);
      setWord(Work.Colors + listed++, colorAt(cellAt(x, y)));
    }
  }
  pluginCleared(round, listed);
}
