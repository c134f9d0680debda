// Lets a caller hear or overrule what chance decides in a recorded move. Searches and the WebAssembly build never ask.
import { cellOf, positionOf } from '../compile/cells.js';
import { oneByOne } from '../compile/supply.js';
import { outside } from '../engine/host.js';
import { Question } from '../engine/questions.js';
import { Code, Kind, Plane } from '../engine/state.js';
import { Setting } from '../engine/tables.js';
import type { Position } from '../level/position.js';
import { COLORS, type Color, makeTile } from '../level/tile.js';
import { Spawner } from '../mechanics/spawners/record.js';
import type { LevelRunner } from './level-runner.js';

export type PickRule = 'seeking' | 'spreading' | 'put' | 'special';
export type ChoiceRule = 'list' | 'color' | 'finale';

/** A piece that has just entered: its source, and how many have entered there after it. */
export interface Arrival {
  readonly source: Position;
  readonly followers: number;
}

/** Each call gets what the seed would decide as `own`, and must answer with one of its options. */
export interface Chooser {
  pick(rule: PickRule, options: readonly Position[], own: Position): Position;
  /** The options are written as cells. */
  choose(rule: ChoiceRule, options: readonly string[], own: string): string;
}

export interface Supplier {
  /** Of a piece that is about to enter. `own` is its colour if chance decides that. With null nothing enters. */
  enter(source: Position, own: Color | undefined): Color | undefined | null;
  /** Whether a spawner with this piece is to take an arrival. One that is due takes one anyway. */
  spawns(piece: string, arrival: Arrival): boolean;
}

const PICK_RULES = {
  [Question.Target]: 'seeking',
  [Question.Growth]: 'spreading',
  [Question.Placement]: 'put',
  [Question.Special]: 'special',
} as const;

function entering({ level, tables, memory }: LevelRunner, supplier: Supplier, cell: number, code: number): number {
  if (code === 0) return 0;
  const source = positionOf(cell);
  const given = memory.heap[tables.get(Setting.Cursors) + source.column];
  const isQueued = memory.has(Plane.Sources, cell) && given > 0 && given <= level.refill.queues[source.column]?.length;
  const isChance = !isQueued && (tables.source?.hidden ?? true);
  const color = supplier.enter(source, isChance ? COLORS[code & Code.ColorMask] : undefined);
  return color === null ? 0 : isChance && color ? COLORS.indexOf(color) | Code.Colored : code;
}

function isSpawned({ level, tables, memory }: LevelRunner, supplier: Supplier, spawner: number, cell: number): boolean {
  const { piece } = level.spawners[(spawner - tables.get(Setting.Spawners)) / Spawner.Size];
  const chute = tables.chutes.find(({ cells }) => cells.some((at) => cellOf(at) === cell))?.cells ?? [];
  const fresh = chute.map(cellOf).filter((each) => memory.has(Plane.Fresh, each));
  return supplier.spawns(piece, { source: chute[0], followers: fresh.indexOf(cell) });
}

/** Plays with these deciding for chance. Without a supplier, the seed decides what enters. */
export function withChance<Result>(
  runner: LevelRunner,
  chooser: Chooser,
  supplier: Supplier | null,
  play: () => Result,
): Result {
  const { level, tables, memory, supply } = runner;
  const { effects, blockers } = level.rules;
  const choose = (rule: ChoiceRule, names: readonly string[], own: number): number =>
    names.indexOf(chooser.choose(rule, names.filter(Boolean), names[own]));

  outside.chance = (question, own, a, b) => {
    switch (question) {
      case Question.Thing:
        return choose('list', tables.thingNames.get(a) as string[], own);
      case Question.Color: {
        const names = COLORS.map((color, at) =>
          level.colors[at] > 0 ? makeTile({ kind: 'gem', color }, effects, blockers) : '',
        );
        return choose('color', names, own);
      }
      case Question.Laser:
        return choose(
          'finale',
          [Kind.RowLaser, Kind.ColumnLaser].map((kind) => effects[tables.kinds[kind]].symbol),
          own,
        );
      case Question.Entry:
        return supplier ? entering(runner, supplier, a, own) : own;
      case Question.Gift: {
        const candidates = memory.cellsIn(Plane.Candidates).map(cellOf);
        return (supplier && candidates.find((cell) => isSpawned(runner, supplier, a, cell))) ?? own;
      }
      case Question.Share:
        return supplier ? Number(isSpawned(runner, supplier, a, cellOf(memory.cellsIn(Plane.Candidates)[b]))) : own;
      default:
        return cellOf(chooser.pick(PICK_RULES[question], memory.cellsIn(a), positionOf(own)));
    }
  };
  if (supplier) runner.supply = oneByOne(supply);
  try {
    return play();
  } finally {
    outside.chance = null;
    runner.supply = supply;
  }
}
