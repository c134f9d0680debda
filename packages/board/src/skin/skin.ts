import type { Color, Piece, Rules } from '@gemfall/core';

/** The address of an image, which is fitted into a square one cell large. */
export type Picture = string;

/** A piece, on the board or not. */
export type Look = Omit<Piece, 'id'>;

/** The part of a level's rules that pictures and words depend on. */
export type Tables = Pick<Rules, 'blockers' | 'effects'>;

/** One entry of a skin. Whatever it leaves out stays as it is. */
export interface SkinPart<Pictures = Picture> {
  readonly name?: string;
  /** By default the name with an s. */
  readonly plural?: string;
  readonly picture?: Pictures;
  /** A CSS colour for its sparks and splinters. */
  readonly tint?: string;
}

export const PART_NAMES = [
  'gem',
  'ingredient',
  'litBomb',
  'countdown',
  'paint',
  'points',
  'hammer',
  'floor',
  'portalIn',
  'portalOut',
  'wall',
  'belt',
  'beltArrow',
  'source',
  'spawner',
  'exit',
] as const;

/** Everything that is not a colour of gem, a special or a blocker. */
export type PartName = (typeof PART_NAMES)[number];

/** A table of pictures and names, laid over the standard ones. */
export interface Skin {
  readonly gems?: { readonly [Name in Color]?: SkinPart };
  /**
   * By the special's name. One picture is laid over the gem of its colour, and is the whole of a special that has none.
   * A picture for a colour, or for `colorless`, replaces both.
   */
  readonly specials?: Readonly<
    Record<string, SkinPart<Picture | { readonly [Name in Color | 'colorless']?: Picture }>>
  >;
  /** By the blocker's name, or `jelly`. A list has a picture for each number of layers, from one. */
  readonly blockers?: Readonly<Record<string, SkinPart<Picture | readonly Picture[]>>>;
  readonly parts?: { readonly [Name in PartName]?: SkinPart };
  /** What is written across the board. An empty text shows nothing. `cheers` are for ever longer cascades. */
  readonly captions?: {
    readonly combo?: string;
    readonly shuffle?: string;
    readonly finale?: string;
    readonly cheers?: readonly string[];
  };
}

/** Names come from levels, so one such as `constructor` must not find what every object inherits. */
export function entryOf<Entry>(table: Readonly<Record<string, Entry>> | undefined, name: string): Entry | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}
