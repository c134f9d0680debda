// Changes to a draft's rule tables. They go through the level reader, which orders and checks them as it does a file's.
import {
  type Area,
  type BlockerChange,
  CATALOGUE,
  type Color,
  type Combo,
  type LevelFile,
  makeLevel,
  makeTile,
  type Place,
  parseLevel,
  parseThing,
  type Rules,
  type SpecialChange,
  type Tile,
} from '@gemfall/core';
import { mapActions, mapRows } from './actions.js';
import { type Draft, parseDraft } from './draft.js';

type WrittenRules = Exclude<LevelFile['rules'], string | undefined>;
export type Preset = NonNullable<WrittenRules['preset']>;

/** The letters, and the marks, that no preset uses. */
const OWN_LETTERS = 'AEFJKLQTUVZ';
const OWN_MARKS = [...'/<=>$%&@~'];

/** The preset, and what the draft changes in it. */
export function writtenRules(draft: Draft): WrittenRules & { preset: Preset } {
  const { rules = {} } = makeLevel(draft);
  return typeof rules === 'string' ? { preset: rules } : { preset: 'classic', ...rules };
}

const rulesOf = ({ plugins }: Draft, rules: LevelFile['rules']): Rules =>
  parseLevel({ rules, board: ['?'] }, { plugins }).rules;

export const presetRules = (draft: Draft): Rules => rulesOf(draft, writtenRules(draft).preset);

export function specialTile({ effects }: Rules, special: string, color: Color | null): Tile {
  if (special === 'rainbow' || effects[special].colorless) return { kind: 'special', special, color: null };
  return color ? { kind: 'special', special, color } : { kind: 'random', special };
}

/** A special is spelt by whether it has a colour, which a change of rules may alter. */
function respelled(text: string, before: Rules, after: Rules): string {
  const thing = parseThing(text, before.effects, before.blockers);
  if (!thing || !('special' in thing) || !thing.special || !after.effects[thing.special]) return text;
  return makeTile(
    specialTile(after, thing.special, 'color' in thing ? thing.color : null),
    after.effects,
    after.blockers,
  );
}

/** The draft's rules as written, with their actions naming specials, which holds under any rules. */
function portableRules(draft: Draft): WrittenRules {
  const { effects, blockers } = draft.rules;
  const named = (texts: readonly string[]): string[] =>
    texts.map(
      (text) =>
        Object.keys(effects).find((name) => [text, text.replace(/^\?/, '')].includes(effects[name].symbol)) ?? text,
    );
  return writtenRules({
    ...draft,
    rules: {
      ...draft.rules,
      effects: mapRows(effects, (row) => mapActions(row, named)),
      blockers: mapRows(blockers, (row) => mapActions(row, named)),
    },
  });
}

/** Throws a GemfallError if the rules are faulty, or lack something that the draft uses. */
function withWritten(draft: Draft, rules: WrittenRules): Draft {
  const after = rulesOf(draft, rules);
  const respell = (text: string): string => respelled(text, draft.rules, after);
  const file = makeLevel({
    ...draft,
    board: draft.board.map((cells) => cells.map(respell)),
    refill: { ...draft.refill, queues: draft.refill.queues.map((queue) => queue.map(respell)) },
    spawners: draft.spawners.map((spawner) => ({ ...spawner, piece: respell(spawner.piece) })),
  });
  return parseDraft({ ...file, rules }, draft.plugins);
}

export const withRules = (draft: Draft, changes: Partial<Rules>): Draft =>
  withWritten(draft, writtenRules({ ...draft, rules: { ...draft.rules, ...changes } }));

/** What the designer changed is kept, but for whether there are specials, which is what tells plain from classic. */
export function withPreset(draft: Draft, preset: Preset): Draft {
  const [rules, next] = [portableRules(draft), rulesOf(draft, preset)];
  // A changed row that the new preset lacks becomes one of the level's own, so it needs all its keys.
  const whole = <Change>(table: 'blockers' | 'effects', changes: Record<string, Change> = {}): Record<string, Change> =>
    Object.fromEntries(
      Object.entries(changes).map(([name, change]) => [
        name,
        name in next[table] ? change : { ...draft.rules[table][name], ...change },
      ]),
    );
  const [blockers, effects] = [whole('blockers', rules.blockers), whole('effects', rules.effects)];
  return withWritten(draft, { ...rules, blockers, effects, preset, specials: undefined });
}

/** Changes a row of the blocker table, or adds one. */
export function withBlocker(draft: Draft, name: string, change: BlockerChange): Draft {
  const rules = writtenRules(draft);
  return withWritten(draft, {
    ...rules,
    blockers: { ...rules.blockers, [name]: { ...rules.blockers?.[name], ...change } },
  });
}

/** Changes a special, or adds one. */
export function withSpecial(draft: Draft, name: string, change: SpecialChange): Draft {
  const rules = portableRules(draft);
  return withWritten(draft, {
    ...rules,
    effects: { ...rules.effects, [name]: { ...rules.effects?.[name], ...change } },
  });
}

export function requireNewName(name: string, table: object, what: string): void {
  if (Object.keys(table).some((taken) => taken.toLowerCase() === name.toLowerCase()))
    throw new RangeError(`There is a ${what} of that name already.`);
  if (!/^[a-z][a-z\d-]*$/i.test(name))
    throw new RangeError('Start with a letter, then use letters, digits and dashes.');
}

/** A row that fills a cell takes the first letter of its name if that is free, and is otherwise written by name. */
export function withNewBlocker(draft: Draft, name: string, place: Place): Draft {
  const { blockers } = draft.rules;
  requireNewName(name, blockers, 'blocker');
  if (place === 'cover' || place === 'coat') return withBlocker(draft, name, { place, hitBy: ['run', 'blast'] });
  const letter = name[0].toUpperCase();
  const isFree =
    place !== 'edge' &&
    OWN_LETTERS.includes(letter) &&
    Object.values(blockers).every(({ symbol }) => symbol !== letter);
  return withBlocker(draft, name, { ...(isFree && { symbol: letter }), place, hitBy: ['beside', 'blast'] });
}

/** It takes the mark that it asks for if that is free, and otherwise one that is. */
export function withNewSpecial(draft: Draft, name: string, special: SpecialChange): Draft {
  const { effects } = draft.rules;
  requireNewName(name, effects, 'special');
  const free = OWN_MARKS.filter((mark) => Object.values(effects).every(({ symbol }) => symbol !== mark));
  if (free.length === 0) throw new RangeError('No mark is left for another special.');
  return withSpecial(draft, name, { ...special, symbol: free.find((mark) => mark === special.symbol) ?? free[0] });
}

/** Adds a row of the catalogue, and any other that it needs. One that the draft has already is left as it is. */
export function withCatalogueRow(draft: Draft, name: string): Draft {
  if (name in draft.rules.blockers || name in draft.rules.effects) return draft;
  const ready = CATALOGUE.needs[name] ? withCatalogueRow(draft, CATALOGUE.needs[name]) : draft;
  return name in CATALOGUE.effects
    ? withNewSpecial(ready, name, CATALOGUE.effects[name])
    : withBlocker(ready, name, CATALOGUE.blockers[name]);
}

export const pairKey = (pair: Combo['pair']): string => pair.toSorted().join(' ');

/** Sets what a pair of specials hits. Null takes the level's own entry away. */
export function withCombo(draft: Draft, pair: Combo['pair'], area: Area | null): Draft {
  const { combos = [], ...rules } = writtenRules(draft);
  const index = combos.findLastIndex((combo) => pairKey(combo.pair) === pairKey(pair));
  const entry = area ? [{ pair, area }] : [];
  return withWritten(draft, {
    ...rules,
    combos: index < 0 ? [...combos, ...entry] : combos.toSpliced(index, 1, ...entry),
  });
}
