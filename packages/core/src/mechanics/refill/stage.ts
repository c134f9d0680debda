// Sources that give one piece at a time: queues with more than plain gems, plugins, and the lower sources of a column.
import { cellAt, columnOf, put } from '../../engine/cells.js';
import { drawColor, drawForColumn, scramble, streamWord } from '../../engine/chance.js';
import { pluginColor } from '../../engine/host.js';
import {
  and,
  COLUMNS,
  column,
  columnsOf,
  highestBit,
  type int,
  lowestBit,
  setColumn,
  setWord,
  span,
  word,
  write,
} from '../../engine/lanes.js';
import { empty } from '../../engine/planes.js';
import { downstreamOf } from '../../engine/play/fall.js';
import { Turn } from '../../engine/scratch.js';
import { Code, Flag, Head, Plane } from '../../engine/state.js';
import { Feature, Setting, Supply } from '../../engine/tables.js';
import { hasFlag, uses } from '../../engine/words.js';
import { Source } from './record.js';

/** Leaves in the Candidates plane the empty cells that these sources fill straight down, and returns their columns. */
function markOpen(sources: int): int {
  let columns: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const open = and(downstreamOf(sources, x), empty(x));
    write(Plane.Candidates, x, open);
    columns |= columnsOf(open) << x;
  }
  return columns;
}

/** The Code of the next piece from a column's highest source, or 0. */
function nextInColumn(x: int): int {
  const supply = word(Turn.Supply);
  const cursorAt = word(Setting.Cursors) + x;
  const place = word(supply + Supply.Queues + x) + word(cursorAt);
  if (place < word(supply + Supply.QueueEnds + x)) {
    setWord(cursorAt, word(cursorAt) + 1);
    return word(supply + place);
  }
  if (uses(Feature.PluginSource)) {
    const color = pluginColor(x);
    return color < 0 ? 0 : color | Code.Colored;
  }
  const draws = ((word(supply + Supply.Endless) >> x) & 1) !== 0 && !hasFlag(Flag.NoChance);
  return draws ? drawForColumn(x) | Code.Colored : 0;
}

function nextFromExtra(source: int): int {
  const cursorAt = word(source + Source.CursorAt);
  const cursor = word(cursorAt);
  setWord(cursorAt, cursor + 1);
  return drawColor(streamWord(word(Head.Seed) ^ scramble(word(source + Source.Cell) + 1), cursor)) | Code.Colored;
}

function addBits(plane: int, x: int, bits: int): void {
  setColumn(plane, x, column(plane, x) | bits);
}

/** Fills cells of a column from the lowest up, for as long as the source gives. Source 0 is the column's highest. */
function fill(x: int, cells: int, source: int): void {
  let color0: int = 0;
  let color1: int = 0;
  let color2: int = 0;
  let colored: int = 0;
  let rest = cells;
  while (rest !== 0) {
    const code = source === 0 ? nextInColumn(x) : nextFromExtra(source);
    if (code === 0) break;
    const y = highestBit(rest);
    rest ^= 1 << y;
    color0 |= (code & 1) << y;
    color1 |= ((code >> 1) & 1) << y;
    color2 |= ((code >> 2) & 1) << y;
    colored |= ((code >> 3) & 1) << y;
    if (code >= Code.Fixed) put(cellAt(x, y), code);
  }
  addBits(Plane.Color0, x, color0);
  addBits(Plane.Color1, x, color1);
  addBits(Plane.Color2, x, color2);
  addBits(Plane.Colored, x, colored);
  addBits(Plane.Fresh, x, cells ^ rest);
}

export function refillColumns(columns: int): void {
  for (let rest = markOpen(Plane.Sources) & columns; rest !== 0; rest &= rest - 1)
    fill(lowestBit(rest), column(Plane.Candidates, lowestBit(rest)), 0);
}

export function refillExtraSources(): void {
  if (markOpen(Plane.AllSources) === 0) return;
  for (let source = word(Setting.ExtraSources); source < word(Setting.ExtraSourcesEnd); source += Source.Size) {
    const x = columnOf(word(source + Source.Cell));
    const cells = column(Plane.Candidates, x) & word(source + Source.Stretch);
    if (cells !== 0) fill(x, cells, source);
  }
}
