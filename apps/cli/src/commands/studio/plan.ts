import { dirname, join, relative } from 'node:path';
import { editProject, PROJECT_FILE, type ProjectChanges } from '@gemfall/core/files';
import type { Band } from '@gemfall/web/studio-protocol';
import { usageFault } from '../../faults.js';
import { findProject, inProjectOrder, namesOf, targetOf } from '../../input/project.js';
import { readFile } from '../../input/sources.js';
import type { Folder } from './folder.js';

/** What a project said of a level, so that it can be said again. */
export interface Place {
  /** The level that followed it, if the project had an order. */
  readonly before?: string | null;
  readonly target?: Band;
}

/** The project that governs some of the folder's levels, whether or not its file exists yet. */
interface Sheet {
  readonly path: string;
  readonly order?: readonly string[];
  readonly targets: Readonly<Record<string, Band>>;
  /** What it may call a level, the most exact first. */
  namesOf(file: string): string[];
}

/** A project file as it was before a change, and after. */
interface Rewrite {
  readonly file: string;
  readonly before: string | Uint8Array;
  readonly after: string | Uint8Array;
}

/** The pack's order and targets, which live in its project file. */
export class Plan {
  private readonly folder: Folder;
  private forgotten = { files: '', rewrites: [] as Rewrite[] };

  constructor(folder: Folder) {
    this.folder = folder;
  }

  sort(files: readonly string[]): string[] {
    return inProjectOrder(files.map((file) => this.pathOf(file))).map((path) => this.folder.fileOf(path));
  }

  targetOf(file: string): Band | undefined {
    return targetOf(this.pathOf(file));
  }

  /** Whether the project can be changed from here. */
  isOurs(file: string): boolean {
    return this.folder.holds(this.sheetOf(file).path);
  }

  aim(bands: ReadonlyMap<string, Band>, all: readonly string[]): void {
    for (const [sheet, files] of this.bySheet([...bands.keys()])) {
      const names = this.ownNames(sheet, Object.keys(sheet.targets), all);
      const targets = files.map((file) => [names.get(file) ?? sheet.namesOf(file)[0], bands.get(file)]);
      this.write(sheet, { targets: Object.fromEntries(targets) });
    }
  }

  /** Puts `files` before another, or last. `all` is the pack as it stands. */
  move(files: readonly string[], before: string | null, all: readonly string[]): void {
    const moving = new Set(files);
    const others = all.filter((file) => !moving.has(file));
    const place = before !== null && others.includes(before) ? others.indexOf(before) : others.length;
    const wanted = others.toSpliced(place, 0, ...all.filter((file) => moving.has(file)));
    if (wanted.every((file, index) => file === all[index])) return;
    for (const [sheet, members] of this.bySheet(wanted)) {
      if (!members.some((file) => moving.has(file))) continue;
      const names = this.ownNames(sheet, sheet.order ?? [], all);
      const known = new Set(members.flatMap(sheet.namesOf));
      // A name that fits no file here may be of one on another branch.
      const absent = sheet.order?.filter((name) => !known.has(name)) ?? [];
      this.write(sheet, { order: [...members.map((file) => names.get(file) ?? sheet.namesOf(file)[0]), ...absent] });
    }
  }

  placeOf(file: string, all: readonly string[]): Place {
    const sheet = this.sheetOf(file);
    const names = sheet.namesOf(file);
    const isListed = names.some((name) => sheet.order?.includes(name));
    return {
      before: isListed ? (all[all.indexOf(file) + 1] ?? null) : undefined,
      target: names.some((name) => Object.hasOwn(sheet.targets, name)) ? this.targetOf(file) : undefined,
    };
  }

  /** Takes levels that have gone out of the project, where they would be names of nothing. */
  forget(gone: readonly string[], all: readonly string[]): void {
    this.forgotten = { files: JSON.stringify(gone), rewrites: [] };
    for (const [sheet, files] of this.bySheet(gone.filter((file) => this.isOurs(file)))) {
      const namesIn = (used: readonly string[]): string[] => {
        const names = this.ownNames(sheet, used, all);
        return files.flatMap((file) => names.get(file) ?? []);
      };
      const [listed, aimed] = [namesIn(sheet.order ?? []), namesIn(Object.keys(sheet.targets))];
      if (listed.length + aimed.length === 0) continue;
      const order = sheet.order?.filter((name) => !listed.includes(name));
      const targets = Object.fromEntries(aimed.map((name) => [name, null]));
      this.forgotten.rewrites.push(this.write(sheet, { order, targets }));
    }
  }

  /** Undoes the last `forget` to the letter, comments too, if it was of these files and nothing has changed since. */
  recall(files: readonly string[]): boolean {
    const { folder, forgotten } = this;
    const isUntouched = ({ file, after }: Rewrite): boolean =>
      folder.has(file) && Buffer.from(after).equals(readFile(folder.pathOf(file)));
    const { rewrites } = forgotten;
    if (forgotten.files !== JSON.stringify(files) || rewrites.length === 0 || !rewrites.every(isUntouched))
      return false;
    for (const { file, before } of rewrites.splice(0)) folder.write(file, before);
    return true;
  }

  private pathOf(file: string): string {
    return join(this.folder.root, file);
  }

  private sheetOf(file: string): Sheet {
    const found = findProject(dirname(this.pathOf(file)));
    const folder = found?.folder ?? this.folder.root;
    return {
      path: join(folder, PROJECT_FILE),
      order: found?.project.order,
      targets: found?.project.targets ?? {},
      namesOf: (each) => namesOf({ folder }, this.pathOf(each)),
    };
  }

  private bySheet(files: readonly string[]): [Sheet, string[]][] {
    const groups = new Map<string, [Sheet, string[]]>();
    for (const file of files) {
      const sheet = this.sheetOf(file);
      const group = groups.get(sheet.path) ?? [sheet, []];
      groups.set(sheet.path, group);
      group[1].push(file);
    }
    return [...groups.values()];
  }

  /** How the designer spelt each level among `used`, where that spelling fits no other. */
  private ownNames(sheet: Sheet, used: readonly string[], all: readonly string[]): Map<string, string> {
    const fitting = new Map<string, string[]>(used.map((name) => [name, []]));
    for (const file of all) fitting.get(sheet.namesOf(file).find((name) => fitting.has(name)) ?? '')?.push(file);
    return new Map([...fitting].flatMap(([name, files]) => (files.length === 1 ? [[files[0], name]] : [])));
  }

  private write({ path }: Sheet, changes: ProjectChanges): Rewrite {
    if (!this.folder.holds(path))
      throw usageFault(
        `the order and targets are in ${relative(this.folder.root, path)}, outside this folder; ` +
          "start the studio on the project's own folder to change them",
      );
    const file = this.folder.fileOf(path);
    const before = this.folder.has(file) ? readFile(this.folder.pathOf(file)) : 'version: 1\n';
    const after = editProject(before, changes);
    this.folder.write(file, after);
    return { file, before, after };
  }
}
