import type { Color } from '@gemfall/core';
import { entryOf, type PartName, type Skin, type SkinPart } from './skin.js';

export interface Noun {
  readonly one: string;
  readonly many: string;
}

const UNCOUNTED = ['jelly', 'moss', 'ice', 'paint'];
const PART_WORDS: { readonly [Name in PartName]?: string } = {
  ingredient: 'acorn',
  points: 'point',
  portalIn: 'portal',
  portalOut: 'portal',
};

function nounOf(part: SkinPart<unknown> | undefined, key: string): Noun {
  const one = part?.name ?? key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).trim();
  const usual = UNCOUNTED.includes(one) ? one : `${one}${/(s|x|ch|sh)$/.test(one) ? 'es' : 's'}`;
  return { one, many: part?.plural ?? usual };
}

/** Such as "1 crate" or "1,200 points". */
export const counted = (count: number, { one, many }: Noun): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** Such as "an acorn", "2 acorns" or "1 jelly". */
export const some = (count: number, noun: Noun): string =>
  count === 1 && noun.one !== noun.many
    ? `${/^[aeiou]/i.test(noun.one) ? 'an' : 'a'} ${noun.one}`
    : counted(count, noun);

export const plain = (name: string): Noun => nounOf(undefined, name);

/** What a skin calls each thing. */
export class Names {
  constructor(private readonly skin: Skin) {}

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

  part(name: PartName): Noun {
    return nounOf(this.skin.parts?.[name], PART_WORDS[name] ?? name);
  }
}
