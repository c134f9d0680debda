import { lowestBit, lowestOf, smearDown } from '../bits.js';
import { drawForColumn } from '../chance.js';
import { Flag, Head, Plane } from '../layout.js';
import type { Machine } from '../machine.js';
import {
  columnAt,
  decodePiece,
  fixedCells,
  markedCells,
  PieceCode,
  positionOf,
  positionsIn,
  putPiece,
} from '../pieces.js';
import type { PluginHost } from '../plugin-host.js';
import type { Recorder } from '../recorder.js';
import { workingBoard } from '../scratch.js';

const s = workingBoard;

const shiftDown = (word: number, block: number, drop: number): number => (word & ~block) | ((word & block) >> drop);

function recordFall(m: Machine, x: number, block: number, drop: number, recorder: Recorder): void {
  for (const from of positionsIn(m, x, block)) recorder.fell(from, { row: from.row + drop, column: x });
}

const fromPlugin = (host: PluginHost, x: number): number => {
  const color = host.nextColor(s, x);
  return color < 0 ? 0 : color | PieceCode.Colored;
};

/** Fills the `open` cells of column `x`, lowest first, for as long as its source gives. */
function refill(m: Machine, x: number, open: number, recorder: Recorder | null): void {
  const { supply, host } = m;
  const at = columnAt(m, x);
  const queued = supply.queueLengths[x];
  const draws = ((supply.endless >> x) & 1) !== 0 && (s[Head.Flags] & Flag.NoChance) === 0;
  const key = s[Head.Seed];
  const start = s[at + Plane.Cursor];
  let cursor = start;
  let color0 = 0;
  let color1 = 0;
  let color2 = 0;
  let colored = 0;
  for (let rest = open; rest !== 0; rest &= rest - 1) {
    let code = 0;
    if (cursor < queued) code = supply.queues[x][cursor++];
    else if (draws) code = drawForColumn(supply.palette, key, x, cursor++) | PieceCode.Colored;
    else if (host !== null) code = fromPlugin(host, x);
    if (code === 0) break;
    const y = lowestBit(rest);
    color0 |= (code & 1) << y;
    color1 |= ((code >> 1) & 1) << y;
    color2 |= ((code >> 2) & 1) << y;
    colored |= ((code >> 3) & 1) << y;
    if (code >> PieceCode.KindShift !== 0) putPiece(m, s, at, y, code);
    recorder?.spawned(positionOf(m, x, y), decodePiece(m, code));
  }
  s[at + Plane.Color0] |= color0;
  s[at + Plane.Color1] |= color1;
  s[at + Plane.Color2] |= color2;
  s[at + Plane.Colored] |= colored;
  // Added, since a plugin's draws move the cursor too.
  s[at + Plane.Cursor] += cursor - start;
}

/**
 * Lets column `x` fall, then refills it. Pieces move a block at a time, and each block lands for good:
 *
 *     B          .
 *     G  block   .
 *     .     ->   B
 *     .  gap     G
 */
export function dropColumn(m: Machine, x: number, recorder: Recorder | null): void {
  const at = columnAt(m, x);
  const cells = m.cells[x];
  const fixed = fixedCells(m, s, at);
  let marked = markedCells(m, s, at);
  let color0 = s[at + Plane.Color0];
  let color1 = s[at + Plane.Color1];
  let color2 = s[at + Plane.Color2];
  let colored = s[at + Plane.Colored];
  let loose = (colored | marked) & ~fixed;
  let gaps = cells & ~(loose | fixed);

  for (;;) {
    const gap = lowestOf(gaps);
    const above = (loose | fixed) & (0 - gap);
    if (above === 0) break;
    const nearest = lowestOf(above);
    if ((nearest & fixed) !== 0) {
      gaps &= 0 - nearest;
      continue;
    }
    const drop = Math.clz32(gap) - Math.clz32(nearest);
    // Adding a bit carries through the unbroken stretch that starts there. The block must also fit below the next hole.
    const block = loose & ~(loose + nearest) & ((cells & ~(cells + gap)) << drop);
    color0 = shiftDown(color0, block, drop);
    color1 = shiftDown(color1, block, drop);
    color2 = shiftDown(color2, block, drop);
    colored = shiftDown(colored, block, drop);
    loose = shiftDown(loose, block, drop);
    gaps = (gaps | block) & ~(block >> drop);
    if ((marked & block) !== 0) {
      marked = shiftDown(marked, block, drop);
      for (let word = at + Plane.Marked; word <= at + Plane.Marked + m.kindPlanes; word++)
        s[word] = shiftDown(s[word], block, drop);
    }
    if (recorder !== null) recordFall(m, x, block, drop, recorder);
  }
  s[at + Plane.Color0] = color0;
  s[at + Plane.Color1] = color1;
  s[at + Plane.Color2] = color2;
  s[at + Plane.Colored] = colored;
  refill(m, x, gaps & ~smearDown(fixed), recorder);
}
