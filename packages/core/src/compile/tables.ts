import { highestBit } from '../engine/lanes.js';
import { Head, Plane } from '../engine/state.js';
import { Setting } from '../engine/tables.js';
import type { Flow } from '../level/flow.js';
import type { Position } from '../level/position.js';
import type { CustomGoal, RefillSource } from '../rules/plugin.js';
import type { BlockerRow } from '../rules/tables.js';

export const bitsToHold = (value: number): number => highestBit(value) + 1;

/** What moves a plane: falling and swapping, only belts, or nothing. Planes must be taken in this order. */
export const enum Layer {
  Loose,
  Content,
  Floor,
}

/** A row of the blocker table, and where the state keeps it. */
export interface RowLayout {
  readonly name: string;
  readonly place: BlockerRow['place'];
  readonly plane: number;
  readonly layersAt: number;
  readonly layerPlanes: number;
}

export interface GoalLayout {
  /** The word that holds what is left, or 0. */
  readonly at: number;
  readonly custom: CustomGoal | null;
}

/**
 * A level compiled for the engine: its settings and records, its constant planes, and the layout of its states.
 * It holds neither the seed nor the queues, so a player's view can share it. Once it is compiled, only a kernel adds to it.
 */
export class Tables {
  /** The words from address 0 on, and those from Setting.Records on. */
  readonly words: number[] = new Array(Setting.Count).fill(0);
  readonly records: number[] = [];
  /** Constant planes, as a number for each column. */
  readonly planes: Map<number, number[]> = new Map();
  /** The level as drawn: Codes for cells, and first values for words. */
  readonly drawing: [cell: number, code: number][] = [];
  readonly firstValues: [at: number, value: number][] = [];
  /** The words, besides cursors and goals, that tell two positions apart, and how many bits each needs. */
  readonly keyWords: [at: number, bits: number][] = [];
  readonly rows: RowLayout[] = [];
  readonly goals: GoalLayout[] = [];
  /** The names of the specials by Kind, and of the shapes by rank. */
  kinds: readonly string[] = [];
  shapes: readonly string[] = [];
  chutes: Flow['chutes'] = [];
  /** The specials that can appear without a booster. */
  specials: ReadonlySet<string> = new Set();
  source: RefillSource | null = null;
  memoryAt = 0;
  private nextTable: number = Plane.FirstTable;

  constructor() {
    this.set(Setting.StateStart, Head.Seed);
    this.set(Setting.StatePlanes, Plane.Kind0);
    this.set(Setting.LooseStart, Plane.Special);
    for (let setting = Setting.Ingredients; setting <= Setting.Paint; setting++) this.set(setting, Plane.Blank);
  }

  get(at: number): number {
    return this.words[at];
  }

  set(at: number, value: number): void {
    this.words[at] = value;
  }

  enable(feature: number, isOn = true): void {
    if (isOn) this.set(Setting.Features, this.get(Setting.Features) | feature);
  }

  /** Returns its address. */
  addRecord(values: readonly (number | boolean)[]): number {
    const at = Setting.Records + this.records.length;
    for (const value of values) this.records.push(Number(value));
    return at;
  }

  addList(setting: number, records: readonly (readonly (number | boolean)[])[]): void {
    this.set(setting, this.addRecord(records.flat()));
    this.set(setting + 1, this.addRecord([]));
  }

  mark(plane: number, cells: readonly Position[]): void {
    const columns = this.planes.get(plane) ?? new Array(this.get(Setting.Width)).fill(0);
    for (const { row, column } of cells) columns[column] |= 1 << row;
    this.planes.set(plane, columns);
  }

  addTablePlane(cells: readonly Position[]): number {
    this.mark(this.nextTable, cells);
    return this.nextTable++;
  }

  /** Adds planes to the state, and returns the first. With `holdsInert`, they mark pieces that the Inert plane has too. */
  takePlanes(count: number, layer: Layer, holdsInert = false): number {
    const first = this.get(Setting.StatePlanes);
    this.set(Setting.StatePlanes, first + count);
    if (layer === Layer.Loose) this.set(Setting.LooseEnd, first + count);
    if (layer !== Layer.Floor) this.set(Setting.ContentEnd, first + count);
    if (holdsInert) this.set(Setting.LooseStart, Plane.Inert);
    return first;
  }

  /** Adds words to the state, and returns the address of the first. Those with `keyBits` are part of the position. */
  takeWords(values: readonly number[], keyBits = 0): number {
    const first = this.get(Setting.StateStart) - values.length;
    this.set(Setting.StateStart, first);
    for (const [index, value] of values.entries()) {
      this.firstValues.push([first + index, value]);
      if (keyBits > 0) this.keyWords.push([first + index, keyBits]);
    }
    return first;
  }
}
