// What a level can do, worked out once from the keys that it uses. Pruning, views, the lab and `check` all read this.

import { actionsOf } from '../level/held.js';
import type { Level } from '../level/level.js';
import { requireParsed } from '../level/require-parsed.js';
import type { PieceParts } from '../level/tile.js';
import { specialsNamed } from '../rules/standard.js';
import type { BlockerRow, Rules, Special } from '../rules/tables.js';
import { ABILITIES, type Ability } from './ability.js';
import { ANSWERS, type Answers, type RuleKey, type TableName } from './answers.js';
import { type Plan, planOf, specialsFrom } from './plan.js';

export interface Abilities extends Readonly<Record<Ability, boolean>> {
  /** Whether the same moves can play differently under another seed, up to the finale. */
  readonly hasChance: boolean;
  /** The keys in use. Whatever models the rules for itself can see here whether it knows them all. */
  readonly keys: ReadonlySet<RuleKey>;
  /** The names of the specials and blockers that can appear. */
  readonly specials: ReadonlySet<string>;
  readonly blockers: ReadonlySet<string>;
}

/** Gathers the keys in use, and what they answer. */
class Inquiry {
  private readonly keys: Set<RuleKey>;
  private readonly found: Set<Ability>;

  constructor(known?: Abilities) {
    this.keys = new Set(known?.keys);
    this.found = new Set(ABILITIES.filter((ability) => known?.[ability]));
  }

  ask(table: TableName, row: object, context?: Plan | Rules): void {
    const answers = ANSWERS[table] as Answers<Record<string, unknown>>;
    for (const [key, value] of Object.entries(row)) {
      if (!value || value.length === 0 || !Object.hasOwn(answers, key)) continue;
      const answer = answers[key];
      this.keys.add(`${table}.${key}` as RuleKey);
      for (const ability of typeof answer === 'function' ? answer(value, context) : answer) this.found.add(ability);
    }
  }

  askRow(rules: Rules, table: 'blocker' | 'special', row: BlockerRow | Special): void {
    this.ask(table, row);
    for (const action of actionsOf(row)) {
      this.ask('action', action, rules);
      if ('fire' in action) this.ask('area', action.fire);
      if ('put' in action) this.ask('action', { count: action.count ?? 1 });
    }
  }

  askSpecials(rules: Rules, specials: ReadonlySet<string>): void {
    const { effects, combos } = rules;
    const canAppear = (name: string): boolean => specialsNamed(name).some((special) => specials.has(special));
    this.ask('tile', { special: specials.size > 0 });
    for (const name of specials) {
      this.askRow(rules, 'special', effects[name]);
      this.ask('area', effects[name].area);
    }
    for (const { pair, area } of combos) if (pair.every(canAppear)) this.ask('area', area);
  }

  conclude(specials: ReadonlySet<string>, blockers: ReadonlySet<string>): Abilities {
    const can = Object.fromEntries(ABILITIES.map((name) => [name, this.found.has(name)])) as Record<Ability, boolean>;
    const hasChance = can.dealsByChance || can.refillsByChance || can.shuffles || can.choosesByChance;
    return { ...can, hasChance, keys: this.keys, specials, blockers };
  }
}

export function abilitiesOfPlan(plan: Plan): Abilities {
  const { level, things, specials } = plan;
  const { rules } = level;
  const blockers = new Set(plan.blockers.map(({ name }) => name));
  const inquiry = new Inquiry();
  inquiry.ask('level', level, plan);
  inquiry.ask('rules', rules, plan);
  for (const shape of Object.values(rules.shapes)) inquiry.ask('shape', shape);
  for (const name of blockers) inquiry.askRow(rules, 'blocker', rules.blockers[name]);
  for (const group of level.groups) inquiry.ask('group', group);
  for (const { type } of level.goals) inquiry.ask('goal', { [type]: true });
  // Specials are asked below, since some of these can only follow a booster.
  for (const { kind } of things) inquiry.ask('tile', { [kind]: kind !== 'special' }, plan);
  inquiry.ask('tile', { countdown: things.some((thing) => (thing as PieceParts).countdown) });
  inquiry.askSpecials(rules, specials);
  return inquiry.conclude(specials, blockers);
}

/** What a level can do without boosters. */
export function abilitiesOf(level: Level): Abilities {
  requireParsed(level);
  return abilitiesOfPlan(planOf(level));
}

/** The same once these specials are on the board, where boosters may have put them. */
export function withSpecials(known: Abilities, rules: Rules, present: readonly string[]): Abilities {
  if (present.every((name) => known.specials.has(name))) return known;
  const specials = specialsFrom(rules, [...known.specials, ...present]);
  const inquiry = new Inquiry(known);
  inquiry.askSpecials(rules, specials);
  return inquiry.conclude(specials, known.blockers);
}
