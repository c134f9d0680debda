import type { Band } from '../analysis/band.js';
import { meanShortfall } from '../analysis/losses.js';
import { deriveSeed } from '../work/random.js';
import type { Dials, Setting } from './dials.js';
import type { Gauge, Reading } from './gauge.js';

const FIRST_PROBE_GAMES = 48;
/** A confirmation that the band's edge leaves in doubt may take this many times its games. */
const PATIENCE = 4;

export interface Probe extends Reading {
  readonly setting: Setting;
}

/** Where a line of settings crosses the middle of the band. */
interface Crossing {
  /** A setting surely inside the band, or else the nearer of the two sides. */
  readonly nearest: Probe;
  readonly easy?: Probe;
  readonly hard?: Probe;
}

export const isInside = ([low, high]: Band, { winRate }: Reading): boolean => winRate >= low && winRate <= high;

const indexIn = (line: readonly Setting[], { moves, factor }: Setting): number =>
  line.findIndex((setting) => setting.moves === moves && setting.factor === factor);

/** Searches a level's settings on one set of seeds, and confirms what it finds on others. */
export class Tuner {
  readonly dials: Dials;
  private readonly gauge: Gauge;
  private readonly band: Band;
  private readonly middle: number;
  private readonly games: number;
  private readonly seed: number;
  private readonly probes = new Map<string, Probe>();
  private readonly confirmations = new Map<string, Probe>();

  constructor(dials: Dials, gauge: Gauge, band: Band, games: number, seed: number) {
    this.dials = dials;
    this.gauge = gauge;
    this.band = band;
    this.middle = (band[0] + band[1]) / 2;
    this.games = games;
    this.seed = seed;
  }

  /** Plays a setting on seeds that nothing else has used, until it is plainly inside the band or outside. */
  async confirm(setting: Setting): Promise<Probe> {
    const seed = deriveSeed(this.seed, 1 + this.confirmations.size);
    const isClear = (reading: Reading): boolean => this.isSurelyInside(reading) || this.isSurelyOutside(reading);
    return this.readOnce(this.confirmations, setting, seed, [this.games, PATIENCE * this.games], isClear);
  }

  /** Without confirming: whether the band can be reached, what that would change, and else how far off it stays. */
  async estimate(): Promise<{ reaches: boolean; cost: number; distance: number }> {
    const { nearest } = await this.crossMainLine();
    let found = nearest;
    for (const line of isInside(this.band, nearest) ? [] : this.dials.linesNear(nearest.setting.moves)) {
      found = this.nearestOf([found, (await this.bisect(line, line[0].moves)).nearest]);
      if (isInside(this.band, found)) break;
    }
    const { winRate, tally, setting } = found;
    // Where every game is lost or won, what was left of the goals or of the moves still tells settings apart.
    const spare = 1 - tally.movesPlayed / (tally.scores.length * setting.moves);
    const margin = winRate > this.middle ? spare : (meanShortfall(tally) ?? 0);
    const distance = Math.abs(winRate - this.middle) + margin;
    return { reaches: isInside(this.band, found), cost: this.dials.costOf(setting), distance };
  }

  /** The first setting that is surely inside the band, or else the best that was found, which may lie outside. */
  async search(): Promise<Probe> {
    const { nearest } = await this.crossMainLine();
    for await (const candidate of this.candidates(nearest)) {
      if (this.isSurelyOutside(candidate)) continue;
      const confirmed = await this.confirm(candidate.setting);
      if (this.isSurelyInside(confirmed)) return confirmed;
    }
    const inside = [...this.confirmations.values()].filter((probe) => isInside(this.band, probe));
    return inside.length > 0 ? this.nearestOf(inside) : this.confirm(nearest.setting);
  }

  crossMainLine(): Promise<Crossing> {
    return this.bisect(this.dials.mainLine(), this.dials.start.moves);
  }

  /** The smallest change that seems to do, then one well inside the band, then other counts at the limits around it. */
  private async *candidates(nearest: Probe): AsyncGenerator<Probe> {
    const line = this.dials.mainLine();
    let [least, outside, inside] = [nearest, indexIn(line, this.dials.start), indexIn(line, nearest.setting)];
    while (this.isSurelyInside(nearest) && Math.abs(inside - outside) > 1) {
      const halfway = (inside + outside) >> 1;
      const probe = await this.probe(line[halfway]);
      if (this.isSurelyInside(probe)) [least, inside] = [probe, halfway];
      else outside = halfway;
    }
    yield* [least, nearest];
    for (const counts of this.dials.linesNear(nearest.setting.moves))
      yield (await this.bisect(counts, counts[0].moves)).nearest;
  }

  isSurelyInside({ interval }: Reading): boolean {
    return interval[0] >= this.band[0] && interval[1] <= this.band[1];
  }

  private isSurelyOutside({ interval }: Reading): boolean {
    return interval[1] < this.band[0] || interval[0] > this.band[1];
  }

  private nearestOf(probes: readonly Probe[]): Probe {
    const distance = ({ winRate }: Probe): number => Math.abs(winRate - this.middle);
    return probes.reduce((best, probe) => (distance(probe) < distance(best) ? probe : best));
  }

  /** Most probes lie far from the band, which a few games show. */
  private probe(setting: Setting): Promise<Probe> {
    const isClear = (reading: Reading): boolean => this.isSurelyOutside(reading);
    return this.readOnce(this.probes, setting, deriveSeed(this.seed, 0), [FIRST_PROBE_GAMES, this.games], isClear);
  }

  private async readOnce(
    known: Map<string, Probe>,
    setting: Setting,
    seed: number,
    games: readonly [least: number, most: number],
    isClear: (reading: Reading) => boolean,
  ): Promise<Probe> {
    const key = `${setting.moves} ${setting.factor}`;
    const reading = known.get(key) ?? (await this.gauge.read(this.dials.levelAt(setting), seed, games, isClear));
    const probe = { ...reading, setting };
    known.set(key, probe);
    return probe;
  }

  /** Finds a setting near the middle of the band, among some that run from easiest to hardest, starting at `moves`. */
  private async bisect(line: readonly Setting[], moves: number): Promise<Crossing> {
    const { factor } = this.dials.start;
    const sides: { easy?: Probe; hard?: Probe } = {};
    let [easy, hard] = [-1, line.length];
    let index = indexIn(line, { moves, factor });
    for (let stride = 2; hard - easy > 1; stride *= 2) {
      const probe = await this.probe(line[index]);
      if (this.isSurelyInside(probe)) return { nearest: probe };
      if (probe.winRate > this.middle) [easy, sides.easy] = [index, probe];
      else [hard, sides.hard] = [index, probe];
      // Growing strides from the start, so that of the settings that would do, a near one is found.
      const halfway = (easy + hard) >> 1;
      index = !sides.hard ? Math.min(halfway, easy + stride) : !sides.easy ? Math.max(halfway, hard - stride) : halfway;
    }
    return { nearest: this.nearestOf(Object.values(sides)), ...sides };
  }
}
