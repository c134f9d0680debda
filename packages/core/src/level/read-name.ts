import { quote } from '../error.js';
import { findName, levelFault } from './fault.js';

/** A name that the table has already, in any letter case, or else a new one. `reserved` means something else there. */
export function readName(place: string, name: string, table: object, reserved = 'laser'): string {
  if (!/^[a-z][a-z\d-]{0,39}$/i.test(name) || name in Object.prototype || name.toLowerCase() === reserved) {
    throw levelFault(place, `${quote(name)} cannot be used as a name`);
  }
  return findName(name, Object.keys(table)) ?? name;
}
