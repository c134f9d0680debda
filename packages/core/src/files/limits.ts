import type { FaultPlace, GemfallError } from '../error.js';
import { levelFault } from '../level/fault.js';

export const FILE_LIMITS = {
  bytes: 2_000_000,
  /** Lists and objects inside each other. */
  nesting: 32,
  /** Uses of a YAML alias, counting those inside other aliases. */
  yamlAliases: 100,
  /** Words, marks and gaps in a YAML file, whose parser is by far the slowest. */
  yamlTokens: 100_000,
  /** Lines that are not blank in a grid file. */
  gridLines: 500,
} as const;

export function nestingFault(place: FaultPlace): GemfallError {
  return levelFault(place, `lists and objects are nested too deeply; the limit is ${FILE_LIMITS.nesting} levels`);
}
