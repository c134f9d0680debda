// Finds the gemfall.yaml that governs a path, and answers what it says of a level's file.
import { realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { PROJECT_FILE, type Project, readProject, type Target } from '@gemfall/core/files';
import { fingerprint } from '../batch/fingerprint.js';
import { messageOf, usageFault } from '../faults.js';
import { isAddress, readFile } from './sources.js';

export interface FoundProject {
  /** Both are absolute. */
  readonly folder: string;
  readonly file: string;
  readonly project: Project;
  /** Of the file's bytes. */
  readonly fingerprint: string;
}

const loaded = new Map<string, { stamp: string; found: FoundProject }>();

export const isWithin = (folder: string, path: string): boolean => {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
};

/** The real path of a file of the project. One that lies outside its folder, through a link too, is refused. */
export function insideProject({ folder }: Pick<FoundProject, 'folder'>, path: string): string {
  const real = isWithin(folder, resolve(folder, path)) && realpathSync(resolve(folder, path));
  if (real && isWithin(realpathSync(folder), real)) return real;
  throw usageFault("it leads outside the project's folder, where a project reads nothing");
}

function load(folder: string): FoundProject | undefined {
  const file = join(folder, PROJECT_FILE);
  try {
    const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
    if (!stats) return undefined;
    const stamp = `${stats.ino} ${stats.size} ${stats.ctimeNs}`;
    if (loaded.get(file)?.stamp !== stamp) {
      if (!stats.isFile()) throw usageFault('it is not a plain file');
      const bytes = readFile(insideProject({ folder }, file));
      loaded.set(file, {
        stamp,
        found: { folder, file, project: readProject(bytes), fingerprint: fingerprint(bytes) },
      });
    }
    return loaded.get(file)?.found;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return undefined;
    throw usageFault(`${isWithin('.', file) ? relative('.', file) : file}: ${messageOf(error)}`);
  }
}

/** The project in a folder, or the nearest above a folder or file. It is read again whenever it has changed. */
export function findProject(path: string | undefined): FoundProject | undefined {
  if (path === undefined || path === '-' || isAddress(path)) return undefined;
  for (let folder = resolve(path); ; folder = dirname(folder)) {
    const found = load(folder);
    if (found || folder === dirname(folder)) return found;
  }
}

/** What a project may call a file, the most exact first: each end of its path, with and without the extension. */
export function namesOf({ folder }: Pick<FoundProject, 'folder'>, file: string): string[] {
  const steps = relative(folder, resolve(file)).split(sep);
  return steps.map((_, at) => steps.slice(at).join('/')).flatMap((name) => [name, name.replace(/\.[^./]+$/, '')]);
}

export function targetOf(file: string): Target | undefined {
  const found = findProject(file);
  const targets = found?.project.targets;
  const name = targets && [...namesOf(found, file), 'default'].find((each) => Object.hasOwn(targets, each));
  return name === undefined ? undefined : targets?.[name];
}

/** The bot that the projects of these files or folders name. */
export function projectBot(paths: readonly string[]): string | undefined {
  const [bot, other] = new Set(paths.flatMap((path) => findProject(path)?.project.bot ?? []));
  if (other) throw usageFault(`these levels' projects name two bots, ${bot} and ${other}; choose one with --bot`);
  return bot;
}

/** Each project's files take their places in its order. Those that it does not list follow, as they were. */
export function inProjectOrder(files: readonly string[]): string[] {
  const groups = new Map<FoundProject | undefined, string[]>();
  const groupOf = files.map((file) => {
    const found = findProject(dirname(file));
    const group = groups.get(found) ?? [];
    groups.set(found, group);
    group.push(file);
    return group;
  });
  for (const [found, group] of groups) {
    const places = new Map(found?.project.order?.map((name, place) => [name, place]));
    const placeOf = (file: string): number =>
      (found && places.get(namesOf(found, file).find((name) => places.has(name)) ?? '')) ?? places.size;
    const ranks = new Map(group.map((file) => [file, placeOf(file)]));
    group.sort((a, b) => (ranks.get(a) as number) - (ranks.get(b) as number)).reverse();
  }
  return groupOf.map((group) => group.pop() as string);
}

/** The names in a project's order and targets that fit none of its `files`. */
export function strayNames(found: FoundProject, files: readonly string[]): string[] {
  const { order = [], targets = {} } = found.project;
  const known = new Set(['default', ...files.flatMap((file) => namesOf(found, file))]);
  return [...new Set([...order, ...Object.keys(targets)])].filter((name) => !known.has(name));
}
