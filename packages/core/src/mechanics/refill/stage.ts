// Sources that give one piece at a time: queues with more than plain gems, plugins, and the lower sources of a column.

import { cellAt, columnOf, has, put } from '../../engine/cells.js';
import { drawColor, drawForColumn, scramble, streamWord } from '../../engine/chance.js';
import { decide, pluginColor } from '../../engine/host.js';
import {
  and,
  any,
  COLUMNS,
  column,
  highestBit,
  type int,
  lowestBit,
  or,
  read,
  setColumn,
  setWord,
  span,
  splat,
  without,
  word,
  write,
} from '../../engine/lanes.js';
import { columnsWith, empty } from '../../engine/planes.js';
import { fedBy, openLinks, rowsFrom } from '../../engine/play/links.js';
import { Question } from '../../engine/questions.js';
import { Turn } from '../../engine/scratch.js';
import { Code, Flag, Head, Plane } from '../../engine/state.js';
import { Feature, Setting, Supply } from '../../engine/tables.js';
import { hasFlag, uses } from '../../engine/words.js';
import { Source } from './record.js';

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
    const code = decide(
      Question.Entry,
      source === 0 ? nextInColumn(x) : nextFromExtra(source),
      cellAt(x, lowestBit(cells)),
      0,
    );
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

/** Has the highest sources of these columns fill the empty cells straight below them. */
export function refillColumns(columns: int): void {
  for (let x: int = 0; x < span(); x += COLUMNS)
    write(Plane.Candidates, x, and(fedBy(Plane.Sources, x, openLinks(x)), empty(x)));
  for (let rest = columnsWith(Plane.Candidates, -1) & columns; rest !== 0; rest &= rest - 1)
    fill(lowestBit(rest), column(Plane.Candidates, lowestBit(rest)), 0);
}

export function refillExtraSources(): void {
  let waiting = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    write(Plane.Candidates, x, empty(x));
    waiting = or(waiting, and(empty(x), without(read(Plane.AllSources, x), read(Plane.Sources, x))));
  }
  if (!any(waiting)) return;
  for (let source = word(Setting.ExtraSources); source < word(Setting.ExtraSourcesEnd); source += Source.Size) {
    const cell = word(source + Source.Cell);
    if (has(Plane.Candidates, cell))
      fill(columnOf(cell), rowsFrom(cell) & column(Plane.Candidates, columnOf(cell)), source);
  }
}
