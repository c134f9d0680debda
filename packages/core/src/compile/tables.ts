import { highestBit } from '../engine/lanes.js';
import { Head, Plane } from '../engine/state.js';
import { type Obstacle, Setting } from '../engine/tables.js';
import { levelFault } from '../level/fault.js';
import type { Flow } from '../level/flow.js';
import type { Position } from '../level/position.js';
import type { CustomGoal, RefillSource } from '../rules/plugin.js';
import type { BlockerRow, Opener } from '../rules/tables.js';
import type { Abilities } from './abilities.js';

/** A saved state is rounded up by as much as four planes, which must be unused. */
const STATE_PLANES = Plane.Blank - 4;

export const bitsToHold = (value: number): number => highestBit(value) + 1;

/** What moves a plane: falling and swapping, only belts, or nothing. Planes must be taken in this order. */
export const enum Layer {
  Loose,
  Content,
  Floor,
}

/** A row of the blocker table, and where the state keeps it. Edges that lie below have the planes after these. */
export interface RowLayout {
  readonly name: string;
  readonly place: BlockerRow['place'];
  readonly plane: number;
  readonly layersAt: number;
  readonly layerPlanes: number;
  /** The plane that marks all things of its place. */
  readonly placePlane: number;
}

/** The record of one of the level's groups. */
export interface GroupLayout {
  readonly index: number;
  readonly record: number;
}

/** A record's words, by the members of the enum that lays it out. `End` is the member that stands for its size. */
export type Fields<Field extends number, End extends Field> = Record<Exclude<Field, End>, number | boolean>;

/** Whole numbers as keys come in rising order, however they are written. */
type Words = Readonly<Record<number, number | boolean>>;

const tooLarge = (what: string): Error => levelFault('', `the level uses more ${what} than the engine has room for`);

export interface GoalLayout {
  /** The word that holds what is left, or 0. */
  readonly at: number;
  readonly custom: CustomGoal | null;
}

/**
 * A level compiled for the engine: its settings and records, its constant planes, and the layout of its states.
 * It holds neither the seed nor the queues, so a player's view can share it.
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
  /** The record that stands for each of them, and for any other. */
  readonly rowRecords: Map<string, number> = new Map();
  absentRow = 0;
  readonly groups: GroupLayout[] = [];
  readonly goals: GoalLayout[] = [];
  /** What each Counter counts. */
  readonly counters: { readonly opener: Opener; readonly at: number }[] = [];
  /** For each row with patience, the word that counts its quiet moves. */
  readonly waits: Map<string, number> = new Map();
  /** The names of the rows and specials that have actions, in the order in which they act. */
  actors: readonly string[] = [];
  /** By its address, each list of things as it was written. */
  readonly thingNames: Map<number, readonly string[]> = new Map();
  /** The names of the specials by Kind, and of the shapes by rank. */
  kinds: readonly string[] = [];
  shapes: readonly string[] = [];
  chutes: Flow['chutes'] = [];
  readonly abilities: Abilities;
  source: RefillSource | null = null;
  memoryAt = 0;
  private nextTable: number = Plane.FirstTable;

  constructor(abilities: Abilities) {
    this.abilities = abilities;
    this.set(Setting.StateStart, Head.Seed);
    this.set(Setting.StatePlanes, Plane.Kind0);
    this.set(Setting.LooseStart, Plane.Special);
    this.set(Setting.InRange, Plane.Cells);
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

  enableObstacle(obstacle: Obstacle, isOn = true): void {
    if (isOn) this.set(Setting.Obstacles, this.get(Setting.Obstacles) | obstacle);
  }

  /** The address that the next record will have. */
  get nextRecord(): number {
    return Setting.Records + this.records.length;
  }

  /** Writes its parts one after another, and returns its address. */
  addRecord(...parts: readonly Words[]): number {
    const at = this.nextRecord;
    for (const part of parts) for (const value of Object.values(part)) this.records.push(Number(value));
    if (this.nextRecord > Setting.End) throw tooLarge('rules');
    return at;
  }

  addList(setting: number, records: readonly Words[]): void {
    this.set(setting, this.addRecord(...records));
    this.set(setting + 1, this.nextRecord);
  }

  mark(plane: number, cells: readonly Position[]): void {
    const columns = this.planes.get(plane) ?? new Array(this.get(Setting.Width)).fill(0);
    for (const { row, column } of cells) columns[column] |= 1 << row;
    this.planes.set(plane, columns);
  }

  addTablePlane(cells: readonly Position[]): number {
    if (this.nextTable >= Plane.Limit) throw tooLarge('lists of cells');
    this.mark(this.nextTable, cells);
    return this.nextTable++;
  }

  /** Adds planes to the state, and returns the first. With `holdsInert`, they mark pieces that the Inert plane has too. */
  takePlanes(count: number, layer: Layer, holdsInert = false): number {
    const first = this.get(Setting.StatePlanes);
    if (first + count > STATE_PLANES) throw tooLarge('kinds of piece and layer');
    this.set(Setting.StatePlanes, first + count);
    if (layer === Layer.Loose) this.set(Setting.LooseEnd, first + count);
    if (layer !== Layer.Floor) this.set(Setting.ContentEnd, first + count);
    if (holdsInert) this.set(Setting.LooseStart, Plane.Inert);
    return first;
  }

  /** Adds words to the state, and returns the address of the first. Those with `keyBits` are part of the position. */
  takeWords(values: readonly number[], keyBits = 0): number {
    const first = this.get(Setting.StateStart) - values.length;
    if (first < Setting.Count) throw tooLarge('counters');
    this.set(Setting.StateStart, first);
    for (const [index, value] of values.entries()) {
      this.firstValues.push([first + index, value]);
      if (keyBits > 0) this.keyWords.push([first + index, keyBits]);
    }
    return first;
  }
}
