import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A file beside the bundled program. */
export const builtFile = (name: string): string => join(import.meta.dirname, name);

/** The release and a hash of the bundle, such as `1.2.0+9f2c01ab`. */
export const buildVersion = (): string => JSON.parse(readFileSync(builtFile('package.json'), 'utf8')).version;
