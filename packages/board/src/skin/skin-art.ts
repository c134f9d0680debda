import type { Color, Edge, Group, Layered, Tile } from '@gemfall/core';
import { pairOf, pudding, randomGem, roller, water } from '../art/emblems.js';
import { gem, PALETTES } from '../art/gems.js';
import { countdown, URGENT } from '../art/specials.js';
import { badge, halo, scaled } from '../art/svg.js';
import type { Art, GoalLook } from './art.js';
import { BlockerArt } from './blocker-art.js';
import { checkSkin } from './check-skin.js';
import { type Fitting, NEUTRAL, picture, pictureOf } from './pictures.js';
import { anySpecial } from './row-drawings.js';
import { entryOf, type Look, type PartName, type Picture, type Skin, type Tables } from './skin.js';
import { PARTS, specialDrawing, specialMark } from './standard.js';
import { edgeFittings, groupFittings } from './wide-art.js';

const eitherLaser = (special: string): string => (special === 'laser' ? 'rowLaser' : special);
const markOf = (special: string, color: Color): Picture =>
  picture(`mark ${special} ${color}`, () => specialMark(special, color));

export class SkinArt implements Art {
  readonly blockers: BlockerArt;
  private readonly specials = new Map<string, Picture>();

  constructor(
    private readonly skin: Skin,
    readonly tables?: Tables,
  ) {
    this.blockers = new BlockerArt(skin, tables);
  }

  piece({ coat, ...look }: Look, depth = 0): Picture[] {
    if (!coat) return this.bare(look, depth);
    const bare = this.bare(look, depth + 1);
    // A loose blocker's number stays on top.
    const split = look.blocker ? 1 : bare.length;
    return [...bare.slice(0, split), ...this.blocker(coat, depth), ...bare.slice(split)];
  }

  blocker(blocker: Layered, depth = 0): Picture[] {
    return this.blockers.of(blocker, depth);
  }

  overJelly(layers: number, isBuried: boolean): Picture[] {
    return this.blockers.overJelly(layers, isBuried);
  }

  group(group: Group): Fitting[] {
    return groupFittings(this, this.blockers, this.tables, group);
  }

  edge(edge: Edge, whole?: number): Fitting[] {
    return edgeFittings(this, edge, whole);
  }

  tile(tile: Tile, depth = 0): Picture[] {
    if (tile.kind === 'blocker') return this.blocker({ name: tile.blocker, layers: tile.layers }, depth);
    if (tile.kind === 'hole' || tile.kind === 'empty') return [];
    if (tile.kind !== 'random') return this.piece({ color: null, special: null, ...tile } as Look);
    const { special, countdown } = tile;
    return [...this.timed(picture('random', randomGem), countdown), ...(special ? [markOf(special, NEUTRAL)] : [])];
  }

  goal({ type, color, blocker, special, pair }: GoalLook): Picture[] {
    if (color) return [this.gem(color)];
    if (blocker) return [...this.backing(blocker), ...this.blocker({ name: blocker, layers: 1 })];
    if (special) return this.anySpecial(eitherLaser(special));
    if (pair) return this.pair(pair.map(eitherLaser));
    switch (type) {
      case 'ingredients':
        return this.part('ingredient');
      case 'jelly':
        return this.skin.blockers?.jelly?.picture ? this.blocker({ name: type, layers: 1 }) : [picture(type, pudding)];
      case 'paint':
        return [this.skin.parts?.paint?.picture ?? picture(type, roller)];
      case 'defuse':
        // A number would be read as the goal's count.
        return [this.gem(NEUTRAL, true), this.skin.parts?.countdown?.picture ?? picture(type, () => countdown(9, '!'))];
      default:
        return this.part(type === 'clear' ? 'gem' : 'points');
    }
  }

  part(name: PartName, variant = 0): Picture[] {
    const own = this.skin.parts?.[name]?.picture;
    const draw = PARTS[name];
    return own ? [own] : draw ? [picture(`part ${name} ${variant}`, () => draw(variant))] : [];
  }

  /** The colours of a gem's sparks, the strong one first. */
  sparks(color: Color | null | undefined): [base: string, light: string] {
    const tint = color && this.skin.gems?.[color]?.tint;
    const { base, light } = PALETTES[color ?? 'white'];
    return tint ? [tint, '#fff'] : [base, light];
  }

  private bare({ kind, color, special, blocker, countdown }: Look, depth: number): Picture[] {
    if (blocker) return this.blocker(blocker, depth);
    if (kind === 'ingredient' || kind === 'litBomb') return this.part(kind);
    if (special)
      return this.special(
        special,
        special === 'rainbow' || entryOf(this.tables?.effects, special)?.colorless ? null : color,
      );
    return this.timed(this.gem(color ?? NEUTRAL, countdown !== undefined), countdown);
  }

  /** What is clear would show only the page, away from the board. */
  private backing(name: string): Picture[] {
    if (this.blockers.own({ name, layers: 1 })) return [];
    if (name === 'ice') return [picture('water', water)];
    return entryOf(this.tables?.blockers, name)?.place === 'coat' ? [this.gem(NEUTRAL)] : [];
  }

  /** Inside a stopwatch a gem is drawn smaller, so that its outline still shows. */
  private gem(color: Color, isSmall = false): Picture {
    const draw = (): string => (isSmall ? scaled(gem(color), 0.76, 51) : gem(color));
    return this.skin.gems?.[color]?.picture ?? picture(`gem ${color} ${isSmall}`, draw);
  }

  private timed(face: Picture, moves: number | undefined): Picture[] {
    if (moves === undefined) return [face];
    const own = this.skin.parts?.countdown?.picture;
    const watch = own
      ? [own, picture(`moves ${moves}`, () => badge(moves, 80, 80, '#171034'))]
      : [picture(`countdown ${moves}`, () => countdown(moves))];
    return [...(moves <= URGENT ? [picture('alarm', () => halo('#ff2040'))] : []), face, ...watch];
  }

  private special(name: string, color: Color | null): Picture[] {
    const own = entryOf(this.skin.specials, name)?.picture;
    if (typeof own === 'string') return color ? [this.gem(color), own] : [own];
    const whole = own?.[color ?? 'colorless'] ?? (name === 'rainbow' && Object.values(own ?? {})[0]);
    if (whole) return [whole];
    if (color && this.skin.gems?.[color]?.picture) return [this.gem(color), markOf(name, color)];
    const key = `${name} ${color}`;
    const made = this.specials.get(key) ?? pictureOf(specialDrawing(name, color, entryOf(this.tables?.effects, name)));
    this.specials.set(key, made);
    return [made];
  }

  /** A special of whatever colour, as a goal names it. */
  private anySpecial(name: string): Picture[] {
    if (entryOf(this.tables?.effects, name)?.colorless) return this.special(name, null);
    const own = entryOf(this.skin.specials, name)?.picture;
    return [(typeof own === 'string' ? own : Object.values(own ?? {})[0]) ?? pictureOf(anySpecial(name, this.tables))];
  }

  /** One drawing cannot hold a skin's images, so those are stacked. */
  private pair(names: readonly string[]): Picture[] {
    if (names.some((name) => entryOf(this.skin.specials, name)?.picture))
      return names.flatMap((name) => this.anySpecial(name));
    return [pictureOf(pairOf(anySpecial(names[0], this.tables), anySpecial(names[1], this.tables)))];
  }
}

/** Pass `level.rules`, so that a level's own blockers and specials get stand-ins that show what they do. */
export function createArt(skin: Skin = {}, rules?: Tables): Art {
  return new SkinArt(checkSkin(skin), rules);
}
