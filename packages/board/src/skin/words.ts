import type { Cell, GoalProgress, Layered } from '@gemfall/core';
import { counted, describeReasons, Names, type Noun, plain, type Reason } from '@gemfall/core/words';
import { checkSkin } from './check-skin.js';
import type { Look, Skin } from './skin.js';

const PART_WORDS = { ingredient: 'acorn', points: 'point', portalIn: 'portal', portalOut: 'portal' };

/** A skin's names, put into English. */
export interface Words {
  /** Such as "red", "blue row laser" or "acorn". */
  piece(look: Look): string;
  /** Such as "red, locked, on 1 jelly layer". */
  cell(cell: Cell | null): string;
  /** Such as "red gems: 12 to go". */
  goal(goal: GoalProgress): string;
  /** What a goal is about, such as "crates", or so many of what it counts, such as "1 crate layer". */
  things(goal: GoalProgress, count?: number): string;
  /** Why a hint is good, such as "makes a bomb, collects 4 red gems". */
  hint(hint: { readonly reason: string; readonly reasons: readonly Reason[] }): string;
}

export class SkinWords implements Words {
  readonly names: Names;

  constructor(skin: Skin) {
    this.names = new Names(skin, PART_WORDS);
  }

  piece({ kind, color, special, blocker, countdown }: Look): string {
    const { names } = this;
    if (blocker) return this.blocker(blocker);
    if (kind === 'ingredient' || kind === 'litBomb') return names.part(kind).one;
    const timer = countdown !== undefined && `${names.part('countdown').one} at ${countdown}`;
    return [color && names.color(color), special && names.special(special).one, timer].filter(Boolean).join(' ');
  }

  cell(cell: Cell | null): string {
    if (!cell) return 'hole';
    const { piece, blocker, cover, jelly, painted } = cell;
    const parts = [piece ? this.piece(piece) : blocker ? this.blocker(blocker) : 'empty'];
    if (cover) parts.push(this.blocker(cover) === 'lock' ? 'locked' : `under ${this.blocker(cover)}`);
    if (jelly > 0) parts.push(`on ${counted(jelly, plain(`${this.names.blocker('jelly').one.toLowerCase()} layer`))}`);
    if (painted) parts.push(`on ${this.names.part('paint').one}`);
    return parts.join(', ');
  }

  goal(goal: GoalProgress): string {
    return `${this.unitOf(goal).many}: ${goal.left > 0 ? `${goal.left.toLocaleString('en')} to go` : 'done'}`;
  }

  things(goal: GoalProgress, count?: number): string {
    return count === undefined ? this.subjectOf(goal).many : counted(count, this.unitOf(goal));
  }

  hint({ reason, reasons }: Parameters<Words['hint']>[0]): string {
    return describeReasons(reasons, this.names) || reason;
  }

  private blocker({ name, layers }: Layered): string {
    const { one } = this.names.blocker(name);
    return layers > 1 ? `${one} of ${layers} layers` : one;
  }

  private unitOf(goal: GoalProgress): Noun {
    const subject = this.subjectOf(goal);
    if (goal.type !== 'break') return subject;
    return { one: `${subject.one} layer`, many: `${subject.one} layers` };
  }

  private subjectOf({ type, color, blocker, special, pair, label }: GoalProgress): Noun {
    const { names } = this;
    if (blocker) return names.blocker(blocker);
    if (special) return names.special(special);
    if (pair) return plain(`${pair.map((name) => names.special(name).one.toLowerCase()).join(' and ')} combo`);
    switch (type) {
      case 'collect':
      case 'clear':
        return names.gem(color);
      case 'score':
        return names.part('points');
      case 'jelly':
        return names.blocker('jelly');
      case 'ingredients':
        return names.part('ingredient');
      case 'defuse':
        return names.part('countdown');
      case 'paint':
        return { one: `cell without ${names.part('paint').one}`, many: `cells without ${names.part('paint').one}` };
      default:
        return { one: label, many: label };
    }
  }
}

export function createWords(skin: Skin = {}): Words {
  return new SkinWords(checkSkin(skin));
}
