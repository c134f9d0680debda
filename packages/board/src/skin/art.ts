import type { Blockers, Color, GoalProgress, Layered, Tile } from '@gemfall/core';
import { jellyRim } from '../art/covers.js';
import { pairOf, pudding, randomGem, roller, water } from '../art/emblems.js';
import { gem, PALETTES } from '../art/gems.js';
import { countdown, URGENT } from '../art/specials.js';
import { blockerStandIn, paletteOf } from '../art/stand-ins.js';
import { addressOf, badge, halo, scaled } from '../art/svg.js';
import { checkSkin } from './check-skin.js';
import { entryOf, type Look, type PartName, type Picture, type Skin } from './skin.js';
import { BLOCKERS, PARTS, specialDrawing, specialMark } from './standard.js';

/** A level's goal, or its progress. */
export type GoalLook = Pick<GoalProgress, 'type'> &
  Partial<Pick<GoalProgress, 'color' | 'blocker' | 'special' | 'pair'>>;

/** A skin's pictures. Each answer is a stack of them, lowest first. */
export interface Art {
  piece(look: Look): Picture[];
  /** A blocker, a cover or `jelly`. Above one layer, the last picture may be their number. */
  blocker(blocker: Layered): Picture[];
  /** What shows jelly above all else in its cell: its number, and a rim if a blocker or cover lies on it. */
  overJelly(layers: number, isBuried: boolean): Picture[];
  tile(tile: Tile): Picture[];
  goal(goal: GoalLook): Picture[];
  /** `variant` is the number of a portal's pair, or 1 for the bend of a belt. */
  part(name: PartName, variant?: number): Picture[];
}

const drawn = new Map<string, Picture>();

export function picture(key: string, draw: () => string): Picture {
  const made = drawn.get(key) ?? addressOf(draw());
  drawn.set(key, made);
  return made;
}

/** Stands for any colour: few levels use it, and it shows on light and dark. */
export const NEUTRAL = 'cyan';
const eitherLaser = (special: string): string => (special === 'laser' ? 'rowLaser' : special);
const markOf = (special: string, color: Color): Picture =>
  picture(`mark ${special} ${color}`, () => specialMark(special, color));

const jellyCount = (layers: number): Picture => picture(`jelly ${layers}`, () => badge(layers, 82, 18, '#a01870'));

export class SkinArt implements Art {
  constructor(
    private readonly skin: Skin,
    private readonly rows?: Blockers,
  ) {}

  piece({ kind, color, special, blocker, countdown }: Look): Picture[] {
    if (blocker) return this.blocker(blocker);
    if (kind === 'ingredient' || kind === 'litBomb') return this.part(kind);
    if (special) return this.special(special, color);
    return this.timed(this.gem(color ?? NEUTRAL, countdown !== undefined), countdown);
  }

  blocker({ name, layers }: Layered): Picture[] {
    const own = [entryOf(this.skin.blockers, name)?.picture ?? []].flat();
    const { color, hides } = entryOf(this.rows, name) ?? {};
    const pictures = [own[Math.min(layers, own.length) - 1] ?? this.standardBlocker(name, layers)];
    if (hides && own.length === 0) pictures.unshift(picture('veil', () => halo('#b3b8cfc0')));
    if (color && own.length === 0) pictures.push(picture(`corner ${color}`, () => scaled(gem(color), 0.42, 21, 21)));
    const layersTold = own.length || (name === 'jelly' ? 2 : 1);
    if (layers > layersTold)
      pictures.push(
        name === 'jelly' ? jellyCount(layers) : picture(`layers ${layers}`, () => badge(layers, 82, 82, '#292b45')),
      );
    return pictures;
  }

  overJelly(layers: number, isBuried: boolean): Picture[] {
    if (!isBuried) return this.blocker({ name: 'jelly', layers }).slice(1);
    const tint = this.skin.blockers?.jelly?.tint;
    return [picture(`jelly rim ${tint}`, () => jellyRim(tint)), ...(layers > 1 ? [jellyCount(layers)] : [])];
  }

  tile(tile: Tile): Picture[] {
    if (tile.kind === 'blocker') return this.blocker({ name: tile.blocker, layers: tile.layers });
    if (tile.kind === 'hole' || tile.kind === 'empty') return [];
    if (tile.kind !== 'random') return this.piece({ color: null, special: null, ...tile } as Look);
    const { special, countdown } = tile;
    return [...this.timed(picture('random', randomGem), countdown), ...(special ? [markOf(special, NEUTRAL)] : [])];
  }

  goal({ type, color, blocker, special, pair }: GoalLook): Picture[] {
    if (color) return [this.gem(color)];
    const backing = blocker === 'ice' && !this.skin.blockers?.ice?.picture ? [picture('water', water)] : [];
    if (blocker) return [...backing, ...this.blocker({ name: blocker, layers: 1 })];
    if (special) return this.special(eitherLaser(special), null);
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

  splinters(name: string): readonly string[] {
    const tint = entryOf(this.skin.blockers, name)?.tint;
    const { base, light } = paletteOf(name, entryOf(this.rows, name)?.color);
    return tint ? [tint] : (entryOf(BLOCKERS, name)?.tints ?? [base, light]);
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
    const whole = color ? own?.[color] : Object.values(own ?? {})[0];
    if (whole) return [whole];
    if (color && this.skin.gems?.[color]?.picture) return [this.gem(color), markOf(name, color)];
    return [picture(`special ${name} ${color}`, () => specialDrawing(name, color ?? NEUTRAL))];
  }

  /** One drawing cannot hold a skin's images, so those are stacked. */
  private pair(names: readonly string[]): Picture[] {
    if (names.some((name) => entryOf(this.skin.specials, name)?.picture))
      return names.flatMap((name) => this.special(name, null));
    return [
      picture(`pair ${names}`, () => pairOf(specialDrawing(names[0], NEUTRAL), specialDrawing(names[1], NEUTRAL))),
    ];
  }

  private standardBlocker(name: string, layers: number): Picture {
    const row = entryOf(this.rows, name);
    const standard = entryOf(BLOCKERS, name);
    if (standard && (row?.place !== 'cover' || standard.isClear))
      return picture(`blocker ${name} ${layers > 1}`, () => standard.draw(layers));
    return picture(`stand-in ${name} ${row?.place} ${row?.color}`, () => blockerStandIn(name, row ?? {}));
  }
}

/** Pass `level.rules.blockers`, so that a level's own blockers get stand-ins of the right kind. */
export function createArt(skin: Skin = {}, blockers?: Blockers): Art {
  return new SkinArt(checkSkin(skin), blockers);
}
