// A level back into a file, in the form that its project keeps.
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, extname, join, relative, resolve, sep } from 'node:path';
import type { Level } from '@gemfall/core';
import {
  editLevel,
  editProject,
  type FileFormat,
  findFormat,
  type NewLevelOptions,
  PROJECT_FILE,
  readLevel,
  writeNewLevel,
} from '@gemfall/core/files';
import { usageFault } from '../faults.js';
import { replaceFile } from '../output/write-file.js';
import { type LoadOptions, readOptionsOf } from './load.js';
import { pluginFormats } from './plugins.js';
import { type FoundProject, findProject, insideProject, isWithin } from './project.js';
import { readFile, type Source } from './sources.js';

export const EXTENSIONS: Record<FileFormat, string> = { yaml: 'yaml', json: 'json', grid: 'txt' };

/** The file's bytes once it holds `level`, with only the edits changed. Throws if its form cannot hold them. */
export function editedFile(source: Source, level: Level, options: LoadOptions, bytes = source.read()): Uint8Array {
  const reading = readOptionsOf(source.fileName, options);
  // --level-seed is for this run, and is no edit.
  const seed = options.levelSeed === undefined ? level.seed : readLevel(bytes, reading).seed;
  return editLevel(bytes, { ...level, seed }, reading);
}

/**
 * A tuned level with the stars that its file will hold. It keeps those of `given` if the file has no place for others, or
 * is in another program's format, whose points are not Gemfall's.
 */
export function withStoredStars(source: Source, given: Level, tuned: Level, options: LoadOptions): Level {
  const reading = readOptionsOf(source.fileName, options);
  const stored = (level: Level): Level => ({
    ...level,
    stars: readLevel(editedFile(source, level, options), reading).stars,
  });
  const kept = { ...tuned, stars: given.stars };
  try {
    return stored((reading.from ?? reading.project?.files?.from) ? kept : tuned);
  } catch {
    return kept;
  }
}

/** A level of the project that is in the studio's own form, looked for near `folder` first. */
function studioLevel(found: FoundProject, folder: string, options: LoadOptions): string | undefined {
  const folders = [...new Set([resolve(folder), found.folder])].filter((each) => existsSync(each));
  const files = folders.flatMap((each) => readdirSync(each, { recursive: true }).map((name) => join(each, `${name}`)));
  return files
    .filter((file) => /\.(json|ya?ml)$/i.test(file) && !file.includes('node_modules'))
    .find((file) => {
      try {
        return readLevel(readFile(insideProject(found, file)), readOptionsOf(file, options));
      } catch {
        return false;
      }
    });
}

/** What it takes to write a studio's own form, as plain data that can go to another thread or machine. */
export interface OwnForm extends Pick<NewLevelOptions, 'project' | 'from' | 'fileName'> {
  readonly syntax: FileFormat;
  readonly like?: string;
}

export interface FileMaker {
  /** Undefined for Gemfall's own formats, which hold any level. */
  readonly form?: OwnForm;
  /** With no dot. */
  readonly extension: string;
  /** Throws if the form cannot hold the level. */
  textOf(level: Level): string;
}

/** Makes new files for a folder: in its project's form if it has one, and otherwise in `format`. */
export function fileMaker(folder: string, options: LoadOptions, format: FileFormat = 'yaml'): FileMaker {
  const found = findProject(folder);
  const from = options.from ?? found?.project.files?.from;
  const model = found?.project.files && !from ? studioLevel(found, folder, options) : undefined;
  const extension = from
    ? findFormat(from, pluginFormats()).extension
    : model
      ? extname(model).slice(1)
      : EXTENSIONS[format];
  const syntax = model ? (/json/i.test(extension) ? 'json' : 'yaml') : format;
  const fileName = join(folder, `new.${extension}`);
  const like = model && new TextDecoder().decode(readFile(model));
  const form = from || found?.project.files ? { syntax, project: found?.project, from, fileName, like } : undefined;
  return {
    form,
    extension,
    textOf: (level) => writeNewLevel(level, syntax, { ...readOptionsOf(fileName, options), like }),
  };
}

/** The project's file for a copy of its subfolder `within`, whose name its order and targets then do without. */
function projectFor({ file, project }: FoundProject, within: string): Uint8Array {
  const prefix = `${within.split(sep).join('/')}/`;
  const shortened = (name: string): string => (name.startsWith(prefix) ? name.slice(prefix.length) : name);
  const moved = Object.entries(project.targets ?? {}).filter(([name]) => name.startsWith(prefix));
  const targets = Object.fromEntries(
    moved.flatMap(([name, band]) => [
      [name, null],
      [shortened(name), band],
    ]),
  );
  return editProject(readFile(file), { order: project.order && [...new Set(project.order.map(shortened))], targets });
}

/**
 * Levels that are copied to `out`, each to its `place` there, must read as they did. So a project that does not govern
 * `out` goes with them. Call it before any work, as it refuses a folder that another project governs.
 */
export function carryProject(sources: readonly (Source & { place: string })[], out: string, force = false): void {
  const done = new Set<string>();
  for (const { file, place } of sources) {
    const [from, to] = [findProject(file), findProject(dirname(join(out, place)))];
    const root = resolve(resolve(file).slice(0, -place.length));
    const folder = from && isWithin(root, from.folder) ? resolve(out, relative(root, from.folder)) : resolve(out);
    if (from?.file === to?.file || done.has(`${from?.file}\0${folder}`)) continue;
    const copy = join(folder, PROJECT_FILE);
    const bytes = from && projectFor(from, isWithin(root, from.folder) ? '' : relative(from.folder, root));
    const isTaken = [...done].some((pair) => pair.endsWith(`\0${folder}`));
    if (!bytes || isTaken || (existsSync(copy) && !force && !Buffer.from(bytes).equals(readFile(copy))))
      throw usageFault(`--out ${out}: another project, ${to?.file}, would change how ${file} reads there`);
    mkdirSync(folder, { recursive: true });
    replaceFile(copy, bytes);
    done.add(`${from.file}\0${folder}`);
  }
}
