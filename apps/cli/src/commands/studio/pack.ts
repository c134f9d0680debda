import { basename, join } from 'node:path';
import { PROJECT_FILE } from '@gemfall/core/files';
import type { Band, News, Outline } from '@gemfall/web/studio-protocol';
import { fingerprint } from '../../batch/fingerprint.js';
import { messageOf } from '../../faults.js';
import type { Bots } from './bots.js';
import { DeletedFiles } from './deleted.js';
import type { FigureCache } from './figure-cache.js';
import type { LevelFiles } from './level-files.js';
import { Plan } from './plan.js';
import { Survey } from './survey.js';

/** The folder as the page sees it, kept in step with the disk. */
export class Pack {
  readonly files: LevelFiles;
  readonly bots: Bots;
  readonly plan: Plan;
  readonly deleted: DeletedFiles;
  private readonly survey: Survey;
  private outline: Outline;
  private outlineStamp: number;

  constructor(files: LevelFiles, bots: Bots, cache: FigureCache) {
    this.files = files;
    this.bots = bots;
    this.plan = new Plan(files.folder);
    this.deleted = new DeletedFiles(files);
    this.survey = new Survey(files, bots, cache);
    this.outline = this.outlineNow();
    this.outlineStamp = ++this.survey.stamp;
    this.survey.look(this.order);
  }

  get order(): readonly string[] {
    return this.outline.files;
  }

  news(since: number, watching: readonly string[]): News {
    this.survey.watch(watching);
    const outline = this.outlineStamp > since ? this.outline : undefined;
    return { stamp: this.survey.stamp, outline, readings: this.survey.since(since) };
  }

  /** Lists the folder again. `changed` are files that may have changed, the project's among them. */
  refresh(changed: readonly string[] = []): void {
    const before = this.outline;
    this.outline = this.outlineNow();
    if (JSON.stringify(before) !== JSON.stringify(this.outline)) this.outlineStamp = ++this.survey.stamp;
    const [was, is, touched] = [before.files, this.order, changed].map((files) => new Set(files));
    for (const file of was) if (!is.has(file)) this.survey.drop(file);
    const isAnew = changed.some((file) => basename(file) === PROJECT_FILE);
    this.survey.look(this.order.filter((file) => isAnew || touched.has(file) || !was.has(file)));
  }

  /** Runs something that writes to the folder, and then shows whatever it did, even if it failed half-way. */
  changing<Result>(files: readonly string[], change: () => Result): Result {
    try {
      return change();
    } finally {
      this.refresh(files);
    }
  }

  private outlineNow(): Outline {
    const { root } = this.files.folder;
    const { games } = this.bots;
    const outline = { folder: basename(root), id: fingerprint(root), games, bot: '', targets: {}, deleted: [] };
    let files: string[] = [];
    try {
      files = this.files.list();
      const targets = files.flatMap((file): [string, Band][] => {
        const target = this.plan.targetOf(file);
        return target ? [[file, target]] : [];
      });
      const bots = new Set((files.length > 0 ? files : ['level']).map((file) => this.bots.nameFor(join(root, file))));
      const planned = { files: this.plan.sort(files), targets: Object.fromEntries(targets) };
      return { ...outline, ...planned, bot: [...bots].join(' or '), deleted: this.deleted.list(), fault: null };
    } catch (error) {
      return { ...outline, files, fault: messageOf(error) };
    }
  }
}
