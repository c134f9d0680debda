import { existsSync, lstatSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { messageOf, usageFault } from '../../faults.js';
import { isWithin } from '../../input/project.js';
import { replaceFile } from '../../output/write-file.js';

/** Where the studio keeps what is not a level. Folders with a dot are not searched for levels. */
const OWN = '.gemfall';

const isThere = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** The studio's folder. Every path that it reads or writes comes from here, and so lies inside. */
export class Folder {
  readonly root: string;

  constructor(name: string) {
    try {
      this.root = realpathSync(name);
    } catch (error) {
      throw usageFault(`${name}: ${messageOf(error)}`);
    }
    if (!statSync(this.root).isDirectory()) throw usageFault(`${name}: it is a file; name the folder of levels`);
  }

  holds(path: string): boolean {
    return isWithin(this.root, path);
  }

  /** The true path of a file that may not exist yet. It refuses one that leads out, by name or through a link. */
  pathOf(file: string): string {
    const path = resolve(this.root, file);
    if (!this.holds(path) || file.includes('\0')) throw usageFault('it lies outside the folder');
    let known = path;
    while (!isThere(known)) known = dirname(known);
    if (!existsSync(known)) throw usageFault('it is a link that leads nowhere');
    const real = join(realpathSync(known), relative(known, path));
    if (!this.holds(real)) throw usageFault('it is a link that leads out of the folder');
    return real;
  }

  /** The place of the name itself, which for a link is the link. */
  entryOf(file: string): string {
    const path = resolve(this.root, file);
    return join(this.pathOf(dirname(path)), relative(dirname(path), path));
  }

  fileOf(path: string): string {
    return relative(this.root, path).split(sep).join('/');
  }

  has(file: string): boolean {
    return isThere(this.entryOf(file));
  }

  write(file: string, bytes: string | Uint8Array): void {
    const path = this.pathOf(file);
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, bytes);
  }

  /** The name of one of the studio's own files. */
  own(name: string): string {
    return `${OWN}/${name}`;
  }

  hasOwn(name: string): boolean {
    return this.has(this.own(name));
  }

  /** Writes one of those, out of the sight of version control. */
  writeOwn(name: string, bytes: string | Uint8Array): void {
    if (!this.hasOwn('.gitignore')) this.write(this.own('.gitignore'), '*\n');
    this.write(this.own(name), bytes);
  }
}
