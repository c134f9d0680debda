// Reads the cells, layers and edges of one line of a log, and respells them as Gemfall writes them.
import { quote } from '../error.js';
import { levelFault, pickName } from '../level/fault.js';
import type { Level } from '../level/level.js';
import { makeEdge } from '../level/make-level.js';
import { inReadingOrder, makePosition, readPosition } from '../level/position.js';
import { mapCells, readRows, requireWidth } from '../level/rows.js';
import type { Schema } from '../level/schema-parts.js';
import { either, list, names, nothing, number, object, open, table, text, whole } from '../level/schema-parts.js';
import { makeLayered, makeTile, parseLayered, parseTile } from '../level/tile.js';
import type { Facts } from './log.js';

type Rows = (string | number | (string | number)[])[];

export const rows: Schema<Rows> = list(either(text, number, list(either(text, number))));

export interface WrittenFacts extends Pick<Facts, 'status' | 'score' | 'movesLeft' | 'groups' | 'walls'> {
  readonly board: Rows;
  readonly jelly?: Rows;
  readonly locks?: Rows;
  readonly paint?: Rows;
  readonly covers?: Record<string, Rows>;
  readonly goals?: (number | { left: number })[];
}

export const OPTIONAL_FACTS: Record<string, Schema> = {
  status: names(['playing', 'won', 'lost']),
  score: whole(0),
  movesLeft: either(whole(0), nothing),
  goals: list(either(number, open(object({ left: number }, {})))),
  jelly: rows,
  locks: rows,
  covers: table(rows),
  paint: rows,
  groups: list(whole(0)),
  walls: list(text),
};

/** Besides a level's cells, play brings a lit bomb and a countdown that has run out. */
function readCell({ rules: { effects, blockers } }: Level, written: string): string | undefined {
  if (written === '!') return written;
  const isOut = written.endsWith('(0)');
  const tile = parseTile(isOut ? written.slice(0, -3) : written, effects, blockers);
  if (!tile || tile.kind === 'random') return undefined;
  return makeTile(tile, effects, blockers) + (isOut ? '(0)' : '');
}

/** A piece that enters, with its coat if it has one, as in `R=sugar2`. */
export function readPiece(level: Level, key: string, written: string): string {
  const [, text, over] = /^(.+)=([a-z].+)$/i.exec(written.trim()) ?? [written, written.trim()];
  const piece = readCell(level, text);
  const coat = over && parseLayered(over, level.rules.blockers);
  if (!piece || (over && !coat)) throw levelFault(key, `${quote(written)} is not a piece of this level`);
  return coat ? `${piece}=${makeLayered(coat.name, coat.layers)}` : piece;
}

export function readCellName(key: string, written: string): string {
  const at = readPosition(written);
  if (!at) throw levelFault(key, `expected a cell such as c3, not ${quote(written)}`);
  return makePosition(at);
}

function readGrid(
  level: Level,
  key: string,
  written: Rows,
  read: (text: string) => string | undefined,
  what: string,
): string[][] {
  const grid = readRows(key, written, () => level.width === 1);
  if (grid.length !== level.height) throw levelFault(key, `${grid.length} rows, but the level has ${level.height}`);
  requireWidth(key, grid, level.width, 'the level');
  return mapCells(key, grid, (text, place) => {
    const cell = read(text);
    if (cell === undefined) throw levelFault(place, `${quote(text)} is not ${what}`);
    return cell;
  });
}

export const readLoggedBoard = (level: Level, key: string, written: Rows): string[] =>
  readGrid(level, key, written, (text) => readCell(level, text), 'a cell of this level').map((row) => row.join(' '));

function readLayer(level: Level, key: string, written: Rows | undefined): string[] | undefined {
  const read = (text: string): string | undefined => (/^[._]$/.test(text) ? '0' : /^\d$/.exec(text)?.[0]);
  return written && readGrid(level, key, written, read, 'a number of layers').map((row) => row.join(''));
}

/** A wall that cannot be broken never changes, so it is left out. */
function readEdge(level: Level, written: string): string[] {
  const [pair, name] = written.split('=');
  const ends = pair.split('-').flatMap((cell) => readPosition(cell) ?? []);
  const edge = name && parseLayered(name.trim(), level.rules.blockers);
  if (ends.length !== 2 || (name !== undefined && !edge))
    throw levelFault('walls', `expected an edge such as c3-d3=fence2, not ${quote(written)}`);
  const [from, to] = ends.sort(inReadingOrder);
  return edge ? [makeEdge({ from, to, blocker: edge.name, layers: edge.layers })] : [];
}

export function readFacts(level: Level, written: WrittenFacts): Facts {
  const { status, score, movesLeft, groups, goals, covers, walls } = written;
  const readCover = ([name, layer]: [string, Rows]): [string, string[]] => [
    pickName('covers', 'cover', name, Object.keys(level.rules.blockers)),
    readLayer(level, `covers.${name}`, layer) as string[],
  ];
  return {
    ...{ status, score, movesLeft, groups },
    board: readLoggedBoard(level, 'board', written.board),
    goals: goals?.map((goal) => (typeof goal === 'number' ? goal : goal.left)),
    jelly: readLayer(level, 'jelly', written.jelly),
    locks: readLayer(level, 'locks', written.locks),
    paint: readLayer(level, 'paint', written.paint),
    covers: covers && Object.fromEntries(Object.entries(covers).map(readCover)),
    walls: walls?.flatMap((wall) => readEdge(level, wall)),
  };
}
