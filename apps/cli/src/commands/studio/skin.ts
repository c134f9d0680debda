import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { messageOf } from '../../faults.js';
import { type FoundProject, insideProject } from '../../input/project.js';

/**
 * A project's skin with each picture's file inside it, so that the page can ask for no file by name. A picture that
 * cannot be read is left out, and `warn` is told.
 */
export function wholeSkin(found: FoundProject, warn: (message: string) => void): unknown {
  const embedded = (picture: string): string | undefined => {
    if (picture.startsWith('data:')) return picture;
    try {
      const type = getMimeType(`picture${extname(picture).toLowerCase()}`);
      if (!type?.startsWith('image/') || /^\w+:\/\//.test(picture))
        throw new Error("name an image in the project's folder");
      return `data:${type};base64,${readFileSync(insideProject(found, picture), 'base64')}`;
    } catch (error) {
      warn(`the skin's picture ${picture} is left out: ${messageOf(error)}`);
      return undefined;
    }
  };
  const walk = (value: unknown, isPicture: boolean, depth: number): unknown => {
    if (typeof value === 'string') return isPicture ? embedded(value) : value;
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.flatMap((item) => walk(item, isPicture, depth + 1) ?? []);
    const entries = Object.entries(value);
    return Object.fromEntries(
      entries.map(([key, item]) => [key, walk(item, isPicture || (key === 'picture' && depth === 2), depth + 1)]),
    );
  };
  return found.project.skin ? walk(found.project.skin, false, 0) : null;
}
