import { columnOf, exchangeBits, exchangePieces, has, holdsPiece, isLoose, mark } from '../../engine/cells.js';
import { column, type int, word } from '../../engine/lanes.js';
import { Plane } from '../../engine/state.js';
import { Feature, Setting } from '../../engine/tables.js';
import { uses } from '../../engine/words.js';
import { Portal } from './record.js';

/** Sends one piece through each portal that has room at its end, and returns the columns changed. */
export function passPortals(): int {
  let columns: int = 0;
  for (let portal = word(Setting.Portals); portal < word(Setting.PortalsEnd); portal += Portal.Size) {
    const start = word(portal + Portal.Start);
    const end = word(portal + Portal.End);
    if (holdsPiece(end) || has(Plane.Fixed, end) || !isLoose(start)) continue;
    exchangePieces(start, end);
    if (uses(Feature.Spawners)) exchangeBits(Plane.Fresh, start, end);
    columns |= (1 << columnOf(start)) | (1 << columnOf(end));
  }
  return columns;
}

/** To a plane of sources, adds the portals' ends that they feed with nothing fixed between. Portals are listed downstream. */
export function addFedEnds(sources: int): void {
  for (let portal = word(Setting.Portals); portal < word(Setting.PortalsEnd); portal += Portal.Size) {
    const x = columnOf(word(portal + Portal.Start));
    const stretch = word(portal + Portal.Stretch);
    if ((column(sources, x) & stretch) !== 0 && (column(Plane.Fixed, x) & stretch) === 0)
      mark(sources, word(portal + Portal.End));
  }
}
