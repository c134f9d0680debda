import { requireShape } from '../../arguments.js';
import { GemfallError, quote } from '../../error.js';
import type { LevelFormat } from '../format.js';
import { candyKit } from './candy-kit.js';
import { jellyGarden } from './jelly-garden.js';
import { juiceFresh } from './juice-fresh.js';

/** The formats of three commercial kits for Unity. */
const KITS = [jellyGarden, juiceFresh, candyKit];

/** The format of that name, among `formats` or the kits'. */
export function findFormat(name: string, formats: readonly LevelFormat[] = []): LevelFormat {
  requireShape(name, 'string', "a format's name");
  requireShape(formats, [{ name: 'string', extension: 'string', read: 'function' }], 'a list of formats');
  const known = [...formats, ...KITS];
  const format = known.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (format) return format;
  const choice = `use one of ${known.map((each) => each.name).join(', ')}, or load the plugin that has it`;
  throw new GemfallError('invalid-option', `there is no format named ${quote(name)}; ${choice}`);
}
