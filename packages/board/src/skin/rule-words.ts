import { type Area, type BlockerRow, type Group, type Opener, parseThing, type RowAction } from '@gemfall/core';
import { counted, type Names, type Noun, plain, some } from '@gemfall/core/words';
import { checkSkin } from './check-skin.js';
import type { Skin, Tables } from './skin.js';
import { SkinWords } from './words.js';

/** What the rows of a level's tables do, worded from their keys. */
export interface RuleWords {
  /** Such as "Match beside it, or blast it. When it breaks, it leaves a rainbow." */
  blocker(name: string, group?: Pick<Group, 'colors' | 'opensBy'>): string;
  special(name: string): string;
  /** Such as "puts a crate up to 2 cells away". */
  action(action: RowAction): string;
}

const listed = (items: readonly string[], last = 'and'): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}` : items.join();
const sentences = (...parts: unknown[]): string => parts.filter(Boolean).join(' ');
const one = (noun: Noun): string => (noun.one === noun.many ? noun.one : some(1, noun));

export class TableWords implements RuleWords {
  constructor(
    private readonly names: Names,
    private readonly tables: Tables,
  ) {}

  blocker(name: string, group?: Pick<Group, 'colors' | 'opensBy'>): string {
    const row = this.tables.blockers[name];
    const { place, hides, stopsLasers, spreads, onHit, onBreak, onIdle } = row;
    return sentences(
      place === 'loose' && 'It falls.',
      place === 'coat' && 'It moves with its piece, and shields it.',
      place === 'edge' && `Nothing${stopsLasers ? ', not even a laser,' : ''} crosses it.`,
      hides && 'Its gem cannot match.',
      stopsLasers && place !== 'edge' && 'It stops lasers.',
      this.wearing(row, group),
      onHit && `At each hit it ${this.actions(onHit)}.`,
      onBreak && `When it breaks, it ${this.actions(onBreak)}.`,
      onIdle && `Left alone for ${some(row.patience ?? 1, plain('move'))}, it ${this.actions(onIdle)}.`,
      spreads && this.spreading(name, spreads),
    );
  }

  special(name: string): string {
    const { area, colorless, passive, onBreak } = this.tables.effects[name];
    const opened = Object.entries(this.tables.blockers)
      .filter(([, { opensBy }]) => opensBy?.type === 'fire' && opensBy.special === name)
      .map(([row]) => this.names.blocker(row).many);
    const deeds = [this.area(area), opened.length > 0 && `opens ${listed(opened)}`, onBreak && this.actions(onBreak)];
    const told = listed(deeds.filter((deed) => deed) as string[]);
    const how = colorless || name === 'rainbow' ? 'Swap it any way' : `Match it${passive ? ' like a gem' : ''}`;
    return told ? `${how}, and it ${told}.` : `${how}.`;
  }

  action(action: RowAction): string {
    if ('fire' in action) return this.area(action.fire) || 'hits nothing';
    if ('leave' in action)
      return `leaves ${listed([...new Set(action.leave.map((text) => one(this.thing(text))))], 'or')}`;
    const { put, count = 1, within } = action;
    const nouns = [...new Map(put.map((text) => [this.thing(text).one, this.thing(text)])).values()];
    const things = listed(
      nouns.map(({ many }) => many),
      'or',
    );
    const reach = within === 1 ? ' around it' : within ? ` up to ${within} cells away` : '';
    if (count === 'all') return `puts ${things} ${within === 1 ? 'all' : 'everywhere'}${reach}`;
    if (count === 1)
      return `puts ${listed(nouns.map(one), 'or')}${within === 1 ? ' next to it' : reach || ' somewhere'}`;
    return `puts ${things} in ${count} places${reach}`;
  }

  private actions(actions: readonly RowAction[]): string {
    return listed(actions.map((action) => this.action(action)));
  }

  private area({ rows, columns, cells, color, board, seeks, carries }: Area): string {
    const drawn = cells?.join('').replaceAll('.', '').length;
    const isSolid = drawn === cells?.join('').length;
    const parts = [
      rows && (rows > 1 ? `${rows} rows` : 'its row'),
      columns && (columns > 1 ? `${columns} columns` : 'its column'),
      cells &&
        drawn &&
        (isSolid ? `${cells[0].length} by ${cells.length} cells` : `${counted(drawn, plain('cell'))} near it`),
      color && (color === 'own' ? 'all of its colour' : 'the commonest colour'),
    ].filter((part) => part) as string[];
    const load = typeof carries === 'string' && one(this.names.special(carries));
    const flight = seeks && `${load ? `drops ${load} on` : 'strikes'} ${some(seeks, plain('target'))}`;
    const blast = board ? 'blasts the whole board' : parts.length > 0 && `blasts ${listed(parts)}`;
    return listed([blast, flight].filter((part) => part) as string[]);
  }

  private thing(text: string): Noun {
    const { names, tables } = this;
    const thing = parseThing(text, tables.effects, tables.blockers) ?? { kind: 'random' };
    if ('blocker' in thing) return names.blocker(thing.blocker);
    if ('special' in thing && thing.special) return names.special(thing.special);
    if ('countdown' in thing) return names.part('countdown');
    if (thing.kind === 'jelly') return names.blocker('jelly');
    if (thing.kind === 'paint' || thing.kind === 'ingredient' || thing.kind === 'litBomb')
      return names.part(thing.kind);
    return names.gem('color' in thing ? thing.color : null);
  }

  private wearing(
    { place, hitBy, color, endless, opensBy }: BlockerRow,
    group?: Pick<Group, 'colors' | 'opensBy'>,
  ): string {
    const opener = group?.opensBy ?? opensBy;
    if (opener) return `${this.opening(opener)} to open it.`;
    const what = group?.colors ? ' its colours' : color ? ` ${this.names.color(color)}` : '';
    const isOver = place === 'cover' || place === 'coat';
    const where = [isOver && hitBy.includes('run') && 'in it', hitBy.includes('beside') && 'beside it'].filter(
      (way) => way,
    );
    const match = where.length > 0 && `Match${what} ${where.join(' or ')}`;
    const blast = hitBy.includes('blast');
    if (!match && !blast) return 'It never breaks.';
    const how = match ? `${match}${blast ? ', or blast it' : ''}.` : 'Only a blast hurts it.';
    return sentences(
      how,
      endless && 'It never runs out.',
      group && !group.colors && 'Each cell that you reach counts.',
    );
  }

  private opening(opener: Opener): string {
    const { names } = this;
    if (opener.type === 'collect') return `Collect ${names.gem(opener.color).many}`;
    if (opener.type === 'defuse') return `Clear ${names.part('countdown').many}`;
    if (opener.type !== 'fire') return `Break ${names.blocker(opener.blocker).many}`;
    return `${this.tables.effects[opener.special]?.passive ? 'Match' : 'Set off'} ${names.special(opener.special).many}`;
  }

  private spreading(name: string, grown: string): string {
    const moves = some(this.tables.blockers[grown].patience ?? 1, plain('move'));
    return `It ${grown === name ? 'spreads' : `grows ${this.names.blocker(grown).many}`} after ${moves} in which none is hit.`;
  }
}

export function createRuleWords(rules: Tables, skin: Skin = {}): RuleWords {
  return new TableWords(new SkinWords(checkSkin(skin)).names, rules);
}
