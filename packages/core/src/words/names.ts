import type { Color } from '../rules/colors.js';
import { type Noun, plain, pluralOf } from './nouns.js';

interface Name {
  readonly name?: string;
  readonly plural?: string;
}

type Table = { readonly [key: string]: Name | undefined };

/** The part of a skin that renames things. */
export interface Naming {
  readonly gems?: Table;
  readonly specials?: Table;
  readonly blockers?: Table;
  readonly parts?: Table;
}

/** Keys come from levels, so one such as `constructor` must not find what every object has. */
const entryOf = (table: Table | undefined, key: string): Name | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

function nounOf(given: Name | undefined, key: string): Noun {
  const one = given?.name ?? plain(key).one;
  return { one, many: given?.plural ?? pluralOf(one) };
}

/** What each thing is called: by the skin, or else by its key. */
export class Names {
  private readonly skin: Naming;
  private readonly partWords: { readonly [part: string]: string | undefined };

  /** `partWords` are for parts that the skin does not name, and whose key is not what a player would say. */
  constructor(skin: Naming = {}, partWords: { readonly [part: string]: string | undefined } = {}) {
    this.skin = skin;
    this.partWords = partWords;
  }

  /** The short way to tell a colour: "red", or "apple". */
  color(color: Color): string {
    return this.skin.gems?.[color]?.name ?? color;
  }

  gem(color?: Color | null): Noun {
    const any = this.part('gem');
    if (!color) return any;
    const own = this.skin.gems?.[color];
    return own?.name ? nounOf(own, color) : { one: `${color} ${any.one}`, many: `${color} ${any.many}` };
  }

  /** `laser` is either laser, and goes by the row laser's name unless it has one of its own. */
  special(name: string): Noun {
    const { specials } = this.skin;
    return nounOf(entryOf(specials, name) ?? (name === 'laser' ? specials?.rowLaser : undefined), name);
  }

  blocker(name: string): Noun {
    return nounOf(entryOf(this.skin.blockers, name), name);
  }

  part(name: string): Noun {
    return nounOf(this.skin.parts?.[name], this.partWords[name] ?? name);
  }
}
