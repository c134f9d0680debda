// Every invariant of a state, cell by cell. Stray bits change no board that people see, but they break proofs.
import { fail } from 'node:assert';
import { cellOf } from '../compile/cells.js';
import type { RowLayout } from '../compile/tables.js';
import { Cell, Flag, Head, Plane, Score } from '../engine/state.js';
import { Setting } from '../engine/tables.js';
import type { FullKernel, State } from '../internal.js';
import { groupsLeft } from '../kernel/display/fittings.js';
import type { EngineKernel } from '../kernel/engine-kernel.js';
import type { LevelRunner } from '../kernel/level-runner.js';
import { wordsOf } from '../kernel/state.js';
import { cellsOfGroup, positionsOf } from '../level/grid.js';
import { makePosition } from '../level/position.js';
import { isColorless } from '../level/tile.js';

type Claims = Record<string, boolean>;

function insist(where: string, claims: Claims): void {
  for (const claim in claims) if (!claims[claim]) fail(`${where}: expected that ${claim}`);
}

/** One cell of the loaded state. */
class CellReader {
  constructor(
    readonly runner: LevelRunner,
    readonly cell: number,
  ) {}

  has = (plane: number): boolean => this.runner.memory.has(plane, this.cell);
  marks = (setting: Setting): boolean => this.has(this.runner.tables.get(setting));
  number = (first: number, planes: number): number => this.runner.memory.numberAt(first, planes, this.cell);
  rows = (place: RowLayout['place'], side = 0): RowLayout[] =>
    this.runner.tables.rows.filter((row) => row.place === place && this.has(row.plane + side));
  isPiece = (): boolean => this.has(Plane.Colored) || this.has(Plane.Special) || this.has(Plane.Inert);
  color = (): number => (this.has(Plane.Colored) ? this.number(Plane.Color0, 3) : -1);
}

function claimsOfContents({ runner, has, marks, number, rows }: CellReader): Claims {
  const { tables, level, memory } = runner;
  const [fixed, loose, coats, covers] = (['fixed', 'loose', 'coat', 'cover'] as const).map((place) => rows(place));
  const hasColor = has(Plane.Colored) || marks(Setting.Veiled);
  const kind = number(Plane.Kind0, tables.get(Setting.KindPlanes));
  const inert = loose.length + Number(marks(Setting.Ingredients)) + Number(marks(Setting.LitBombs));
  const things = Number(hasColor || has(Plane.Special)) + inert + fixed.length;
  const isHidden = [...coats, ...covers].some(({ name }) => level.rules.blockers[name].hides);
  const moves = number(tables.get(Setting.Countdowns) + 1, tables.get(Setting.CountdownPlanes));
  return {
    'it holds at most one thing, and a hole none': things <= Number(has(Plane.Cells)),
    'only a colour has colour bits': hasColor || number(Plane.Color0, 3) === 0,
    'only a special has a kind': has(Plane.Special) ? kind < tables.kinds.length : kind === 0,
    'a special has a colour if its table says so':
      !has(Plane.Special) || hasColor !== isColorless(tables.kinds[kind], level.rules.effects),
    'a colour is veiled just where something hides it': isHidden ? !has(Plane.Colored) : !marks(Setting.Veiled),
    'Inert marks inert pieces and coats': has(Plane.Inert) === inert + coats.length > 0,
    'Fixed marks fixed blockers and covers': has(Plane.Fixed) === fixed.length + covers.length > 0,
    'Covered marks covers': marks(Setting.Covered) === covers.length > 0,
    'Coated marks one coat': Number(marks(Setting.Coated)) === coats.length,
    'a cover lies on something': covers.length === 0 || things === 1,
    'a coat lies on something loose': coats.length === 0 || things > fixed.length,
    'only a gem counts down': marks(Setting.Countdowns) ? hasColor && !has(Plane.Special) : moves === 0,
    'a countdown of 0 has lost': !marks(Setting.Countdowns) || moves > 0 || !!(memory.heap[Head.Flags] & Flag.Lost),
    'only a cell has jelly or paint':
      has(Plane.Cells) ||
      (!marks(Setting.Paint) && !number(tables.get(Setting.Jelly), tables.get(Setting.JellyPlanes))),
    'one edge at most lies on each side': [Setting.EdgesRight, Setting.EdgesBelow].every(
      (setting, side) => Number(marks(setting)) === rows('edge', side).length,
    ),
    'only what is there has further layers': tables.rows.every(({ place, layersAt, layerPlanes }) =>
      (place === 'edge' ? [0, 1] : [0]).every((side) => {
        const layers = number(layersAt + side * layerPlanes, layerPlanes);
        return layers === 0 || (layers < 9 && rows(place, side).some((row) => row.layersAt === layersAt));
      }),
    ),
  };
}

function claimsOfRest(here: CellReader): Claims {
  const { runner, cell, has, marks } = here;
  const { width, height, rules } = runner.level;
  const below = new CellReader(runner, cell + 1);
  const isOpen = has(Plane.Links) && !has(Plane.Fixed) && !marks(Setting.EdgesBelow);
  const startsRun = (step: number, room: number): boolean =>
    room >= rules.minRun &&
    Array.from({ length: rules.minRun }).every(
      (_, part) => new CellReader(runner, cell + part * step).color() === here.color(),
    );
  const isInRun =
    here.color() >= 0 && (startsRun(1, height - (cell % Cell.Right)) || startsRun(Cell.Right, width - (cell >> 5)));
  return {
    'nothing hangs over a gap': !(
      isOpen &&
      here.isPiece() &&
      below.has(Plane.Cells) &&
      !below.isPiece() &&
      !below.has(Plane.Fixed)
    ),
    'a board with a run is marked unstable': !isInRun || !!(runner.memory.heap[Head.Flags] & Flag.Unstable),
  };
}

function claimsOfWords({ level, tables, memory }: LevelRunner): Claims {
  const { heap, columns, stride } = memory;
  const planes = columns.subarray(0, tables.get(Setting.StatePlanes) * stride);
  return {
    'no bit is off the board': planes.every(
      (bits, at) => bits >>> (at % stride < level.width ? level.height : 0) === 0,
    ),
    'the score is whole': heap[Head.ScoreHigh] >= 0 && heap[Head.ScoreLow] >= 0 && heap[Head.ScoreLow] < Score.Base,
    'no goal is past being met': tables.goals.every(({ at }) => at === 0 || heap[at] >= 0),
    'each word of the key fits its bits': tables.keyWords.every(([at, bits]) => bits === 32 || heap[at] >>> bits === 0),
  };
}

/** Throws if a state that has come to rest is not one that the rules can have made. */
export function checkPosition(kernel: FullKernel, state: State): void {
  const { runner } = kernel as EngineKernel;
  const { level } = runner;
  runner.load(wordsOf(state));
  insist('the state', claimsOfWords(runner));
  for (const at of positionsOf(level.board)) {
    const reader = new CellReader(runner, cellOf(at));
    insist(makePosition(at), claimsOfContents(reader));
    insist(makePosition(at), claimsOfRest(reader));
  }
  for (const { index, layers, colors } of groupsLeft(runner)) {
    const group = level.groups[index];
    const { plane, layersAt, layerPlanes } = runner.tables.rows.find(({ name }) => name === group.blocker) as RowLayout;
    const cells = cellsOfGroup(group).map((at) => new CellReader(runner, cellOf(at)));
    insist(`group ${index + 1}`, {
      'it has from none to all of its layers': layers >= 0 && layers <= group.layers,
      'it has a layer for each colour left': colors === null || colors.length === layers,
      'it stands whole':
        layers === 0 || cells.every(({ has, number }) => has(plane) && number(layersAt, layerPlanes) === 0),
    });
  }
}
