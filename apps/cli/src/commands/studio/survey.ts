import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Level, makeLevel } from '@gemfall/core';
import { checkLevel } from '@gemfall/solver';
import type { Reading } from '@gemfall/web/studio-protocol';
import { fingerprint } from '../../batch/fingerprint.js';
import { messageOf } from '../../faults.js';
import type { Bots } from './bots.js';
import type { FigureCache } from './figure-cache.js';
import { type LevelFiles, revisionOf } from './level-files.js';

export const contentOf = (level: Level): string => fingerprint(JSON.stringify(makeLevel(level)));

interface Entry {
  readonly reading: Reading;
  /** Of all that its figure depends on. */
  readonly key: string;
  readonly stamp: number;
}

/** Reads, checks and measures the pack's levels in the background, those on screen first. */
export class Survey {
  /** Rises with every change, so that a page can ask for what is new. */
  stamp = 0;
  private readonly files: LevelFiles;
  private readonly bots: Bots;
  private readonly cache: FigureCache;
  private readonly entries = new Map<string, Entry>();
  private readonly unread = new Set<string>();
  private readonly unmeasured = new Set<string>();
  private readonly measuring = new Map<string, AbortController>();
  private watched: readonly string[] = [];
  private isReading = false;

  constructor(files: LevelFiles, bots: Bots, cache: FigureCache) {
    this.files = files;
    this.bots = bots;
    this.cache = cache;
  }

  since(stamp: number): Reading[] {
    return [...this.entries.values()].flatMap((entry) => (entry.stamp > stamp ? entry.reading : []));
  }

  /** These files are new, or may have changed. */
  look(files: Iterable<string>): void {
    for (const file of files) this.unread.add(file);
    if (!this.isReading) this.readAll();
  }

  drop(file: string): void {
    this.stopMeasuring(file);
    for (const each of [this.entries, this.unread]) each.delete(file);
  }

  /** Reads these at once, and measures them next. */
  watch(files: readonly string[]): void {
    this.watched = files;
    for (const file of files) if (this.unread.has(file)) this.read(file);
    this.measureMore();
  }

  private async readAll(): Promise<void> {
    this.isReading = true;
    for (await nextTurn(); this.unread.size > 0 && !this.bots.runner.signal.aborted; await nextTurn()) {
      const [file] = this.unread;
      this.read(file);
      this.measureMore();
    }
    this.isReading = false;
  }

  private read(file: string): void {
    this.unread.delete(file);
    const old = this.entries.get(file);
    const { reading, key } = this.examine(file);
    const isSame = (['revision', 'content', 'fault'] as const).every((part) => old?.reading[part] === reading[part]);
    if (isSame && old?.key === key) return;
    this.stopMeasuring(file);
    this.entries.set(file, { reading, key, stamp: ++this.stamp });
    if (reading.figure === undefined) this.unmeasured.add(file);
  }

  private examine(file: string): Omit<Entry, 'stamp'> {
    const blank = { file, revision: '', content: '', name: '', moves: null, remarks: [] };
    try {
      const bytes = this.files.bytesOf(file);
      blank.revision = revisionOf(bytes);
      const { level, doubts } = this.files.load(file, bytes);
      const remarks = [
        ...checkLevel(level).map(({ severity, message }) => ({ severity, message })),
        ...doubts.map(({ message }) => ({ severity: 'warning' as const, message })),
      ];
      const key = this.keyOf(file, level);
      const figure = level.goals.length === 0 ? null : this.cache.get(key);
      const { name, moves } = level;
      return { key, reading: { ...blank, content: contentOf(level), name, moves, fault: null, remarks, figure } };
    } catch (error) {
      return { key: '', reading: { ...blank, fault: messageOf(error), figure: null } };
    }
  }

  private botOf(file: string): string {
    return this.bots.nameFor(this.files.folder.entryOf(file));
  }

  private keyOf(file: string, level: Level): string {
    const played = { ...makeLevel(level), name: undefined, meta: undefined, stars: undefined, par: undefined };
    return fingerprint(JSON.stringify([played, this.botOf(file), this.bots.games]));
  }

  private stopMeasuring(file: string): void {
    this.measuring.get(file)?.abort();
    for (const each of [this.measuring, this.unmeasured]) each.delete(file);
  }

  private measureMore(): void {
    const { slots, signal } = this.bots.runner;
    while (this.measuring.size < slots && this.unmeasured.size > 0 && !signal.aborted) {
      const [first] = this.unmeasured;
      this.measure(this.watched.find((file) => this.unmeasured.has(file)) ?? first);
    }
  }

  private async measure(file: string): Promise<void> {
    const stop = new AbortController();
    const { reading, key } = this.entries.get(file) as Entry;
    this.unmeasured.delete(file);
    this.measuring.set(file, stop);
    await nextTurn();
    const found = await this.figureOf(file, key, stop.signal).catch((error) => {
      const message = `it could not be measured: ${messageOf(error)}`;
      return { figure: null, remarks: [...reading.remarks, { severity: 'error' as const, message }] };
    });
    if (stop.signal.aborted) return this.measureMore();
    this.measuring.delete(file);
    this.entries.set(file, { reading: { ...reading, ...found }, key: found.figure ? key : '', stamp: ++this.stamp });
    this.measureMore();
  }

  /** The level is read again, since thousands of them would take much memory. */
  private async figureOf(file: string, key: string, signal: AbortSignal): Promise<Pick<Reading, 'figure'>> {
    const { level } = this.files.load(file);
    if (this.keyOf(file, level) !== key) this.read(file);
    signal.throwIfAborted();
    const { winRate, interval, wins, games } = await this.bots.analyze(level, this.botOf(file), signal);
    const figure = { winRate, interval, hasLoss: wins < games };
    this.cache.set(key, figure);
    return { figure };
  }
}
