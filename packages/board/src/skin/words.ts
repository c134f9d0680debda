import { type Cell, type GoalProgress, makePosition, type Obstacle, type Side } from '@gemfall/core';
import { counted, describeReasons, Names, type Naming, type Noun, plain, type Reason } from '@gemfall/core/words';
import { checkSkin } from './check-skin.js';
import { entryOf, type Look, type Skin, type Tables } from './skin.js';

const PART_WORDS = { ingredient: 'acorn', points: 'point', portalIn: 'portal', portalOut: 'portal' };
/** The catalogue's rows whose key is not what a player would say. */
const ROW_WORDS = { cane: 'candy cane', gum: 'gumball', piggy: 'piggy bank', sugar: 'sugar coat' };
const SPECIAL_WORDS = { lucky: 'lucky gem', mystery: 'mystery gem' };
const SIDE_WORDS: Record<Side, string> = { up: 'above', down: 'below', left: 'to the left', right: 'to the right' };

function named<Part extends object>(
  usual: Record<string, string>,
  own: Readonly<Record<string, Part>> = {},
): Naming['blockers'] {
  return { ...own, ...Object.fromEntries(Object.entries(usual).map(([key, name]) => [key, { name, ...own[key] }])) };
}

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

  constructor(
    skin: Skin,
    private readonly tables?: Tables,
  ) {
    this.names = new Names(
      { ...skin, blockers: named(ROW_WORDS, skin.blockers), specials: named(SPECIAL_WORDS, skin.specials) },
      PART_WORDS,
    );
  }

  piece({ coat, ...look }: Look): string {
    if (coat) return `${this.piece(look) || this.names.gem().one} in ${this.blocker(coat)}`;
    const { names } = this;
    const { kind, color, special, blocker, countdown } = look;
    if (blocker) return this.blocker(blocker);
    if (kind === 'ingredient' || kind === 'litBomb') return names.part(kind).one;
    const timer = countdown !== undefined && `${names.part('countdown').one} at ${countdown}`;
    return [color && names.color(color), special && names.special(special).one, timer].filter(Boolean).join(' ');
  }

  cell(cell: Cell | null): string {
    if (!cell) return 'hole';
    const { piece, blocker, cover, covers = cover ? [cover] : [], edges = {}, jelly, painted } = cell;
    const parts = [piece ? this.piece(piece) : blocker ? this.blocker(blocker) : 'empty'];
    for (const over of covers) parts.push(this.blocker(over) === 'lock' ? 'locked' : `under ${this.blocker(over)}`);
    if (jelly > 0) parts.push(`on ${counted(jelly, plain(`${this.names.blocker('jelly').one.toLowerCase()} layer`))}`);
    if (painted) parts.push(`on ${this.names.part('paint').one}`);
    for (const [side, word] of Object.entries(SIDE_WORDS)) {
      const edge = edges[side as Side];
      if (edge) parts.push(`${this.blocker(edge)} ${word}`);
    }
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

  /** An action's step names a row or a special. */
  actor(name: string): string {
    return (entryOf(this.tables?.effects, name) ? this.names.special(name) : this.names.blocker(name)).one;
  }

  private blocker({ name, layers, group }: Obstacle): string {
    const { one } = this.names.blocker(name);
    if (group) {
      const left =
        group.colors?.map((color) => this.names.color(color)).join(' ') ?? counted(group.layers, plain('layer'));
      return `${one} from ${makePosition(group.from)} to ${makePosition(group.to)} with ${left} left`;
    }
    return layers > 1 ? `${one} of ${layers} layers` : one;
  }

  private unitOf(goal: GoalProgress): Noun {
    const subject = this.subjectOf(goal);
    if (goal.type !== 'break') return subject;
    const unit = entryOf(this.tables?.blockers, goal.blocker ?? '')?.endless ? 'hit' : 'layer';
    return { one: `${subject.one} ${unit}`, many: `${subject.one} ${unit}s` };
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

/** With `level.rules`, a goal on an endless blocker counts hits. */
export function createWords(skin: Skin = {}, rules?: Tables): Words {
  return new SkinWords(checkSkin(skin), rules);
}
