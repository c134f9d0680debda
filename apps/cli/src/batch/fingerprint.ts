import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const RELATIVE_PATH = /['"](\.\.?\/[^'"\n]+)['"]/g;

export function fingerprint(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}

/** Covers the plugin files and every file that they name by a relative path, wherever they are kept. */
export function pluginsFingerprint(files: readonly string[] = []): string {
  const paths = new Set(files.map((file) => resolve(file)));
  const prints: string[] = [];
  for (const path of paths) {
    const text = readFileSync(path, 'utf8');
    prints.push(fingerprint(text));
    for (const [, relative] of text.matchAll(RELATIVE_PATH)) {
      const named = resolve(dirname(path), relative);
      if (statSync(named, { throwIfNoEntry: false })?.isFile()) paths.add(named);
    }
  }
  return prints.length > 0 ? fingerprint(prints.join()) : 'none';
}
