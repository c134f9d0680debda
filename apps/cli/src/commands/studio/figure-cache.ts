import { readFileSync } from 'node:fs';
import type { Figure } from '@gemfall/web/studio-protocol';
import * as v from 'valibot';
import type { Folder } from './folder.js';

const NAME = 'figures.json';
const MAX_FIGURES = 20_000;
const SAVE_MS = 5000;

const figureSchema = v.object({
  winRate: v.number(),
  interval: v.tuple([v.number(), v.number()]),
  hasLoss: v.boolean(),
});

/** Win rates by the content that they were measured on. It only saves time, so it may fail to load or to save. */
export class FigureCache {
  private readonly folder: Folder;
  private readonly build: string;
  /** The last used come last. */
  private readonly figures: Map<string, Figure>;
  private timer?: NodeJS.Timeout;

  /** Figures of another `build` are dropped, since its bots may play differently. */
  constructor(folder: Folder, build: string) {
    this.folder = folder;
    this.build = build;
    const schema = v.object({ build: v.literal(build), figures: v.array(v.tuple([v.string(), figureSchema])) });
    try {
      const text = readFileSync(folder.pathOf(folder.own(NAME)), 'utf8');
      this.figures = new Map(v.parse(schema, JSON.parse(text)).figures);
    } catch {
      this.figures = new Map();
    }
  }

  get(key: string): Figure | undefined {
    const figure = this.figures.get(key);
    if (figure && this.figures.delete(key)) this.figures.set(key, figure);
    return figure;
  }

  set(key: string, figure: Figure): void {
    this.figures.set(key, figure);
    this.timer ??= setTimeout(() => this.save(), SAVE_MS);
  }

  save(): void {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    const figures = [...this.figures].slice(-MAX_FIGURES);
    try {
      this.folder.writeOwn(NAME, JSON.stringify({ build: this.build, figures }));
    } catch {
      // The disk is full, or the folder is read-only.
    }
  }
}
