// Changes to a draft's rule tables. They go through the level reader, which orders and checks them as it does a file's.
import {
  type BlockerChange,
  type BlockerRow,
  type LevelFile,
  makeLevel,
  parseLevel,
  parseTile,
  type Rules,
  type Tile,
} from '@gemfall/core';
import { cellsOf, withCells } from './cells.js';
import { type Draft, parseDraft } from './draft.js';

type WrittenRules = Exclude<LevelFile['rules'], string | undefined>;
export type Preset = NonNullable<WrittenRules['preset']>;

/** The letters that no preset uses. */
const OWN_SYMBOLS = [...'AEFJKLQTUVZ'];

/** The preset, and what the draft changes in it. */
export function writtenRules(draft: Draft): WrittenRules & { preset: Preset } {
  const { rules = {} } = makeLevel(draft);
  return typeof rules === 'string' ? { preset: rules } : { preset: 'classic', ...rules };
}

export const presetRules = (draft: Draft): Rules =>
  parseLevel({ rules: writtenRules(draft).preset, board: ['?'] }, { plugins: draft.plugins }).rules;

/** Throws a GemfallError if the rules are faulty, or lack something that the draft uses. */
const withWritten = (draft: Draft, rules: WrittenRules): Draft =>
  parseDraft({ ...makeLevel(draft), rules }, draft.plugins);

export const withRules = (draft: Draft, changes: Partial<Rules>): Draft =>
  withWritten(draft, writtenRules({ ...draft, rules: { ...draft.rules, ...changes } }));

/** What the designer changed is kept, but for whether there are specials, which is what tells plain from classic. */
export const withPreset = (draft: Draft, preset: Preset): Draft =>
  withWritten(draft, { ...writtenRules(draft), preset, specials: undefined });

/** Changes a row of the blocker table, or adds one. */
export function withBlocker(draft: Draft, name: string, change: BlockerChange): Draft {
  const rules = writtenRules(draft);
  const blockers = { ...rules.blockers, [name]: { ...rules.blockers?.[name], ...change } };
  return withWritten(draft, { ...rules, blockers });
}

/** A new row takes the first letter of its name if that is free. */
export function withNewBlocker(draft: Draft, name: string, place: BlockerRow['place']): Draft {
  const { blockers } = draft.rules;
  if (Object.keys(blockers).some((taken) => taken.toLowerCase() === name.toLowerCase()))
    throw new RangeError('There is a blocker of that name already.');
  if (!/^[a-z][a-z\d-]*$/i.test(name))
    throw new RangeError('Start with a letter, then use letters, digits and dashes.');
  if (place === 'cover') return withBlocker(draft, name, { place, hitBy: ['run', 'blast'] });
  const free = OWN_SYMBOLS.filter((letter) => Object.values(blockers).every(({ symbol }) => symbol !== letter));
  const symbol = free.find((letter) => letter === name[0].toUpperCase()) ?? free[0];
  return withBlocker(draft, name, { symbol, place, hitBy: ['beside', 'blast'] });
}

/** Removes one of the level's own rows, and every use of it. */
export function withoutBlocker(draft: Draft, name: string): Draft {
  const { rules, refill } = draft;
  const isIt = (tile: Tile): boolean => tile.kind === 'blocker' && tile.blocker === name;
  const isOther = (text: string): boolean => !isIt(parseTile(text, rules.effects, rules.blockers) as Tile);
  const cells = cellsOf(draft).map((line) =>
    line.map((cell) => ({
      ...cell,
      tile: isIt(cell.tile) ? ({ kind: 'random' } as const) : cell.tile,
      cover: cell.cover?.name === name ? null : cell.cover,
    })),
  );
  const rows = Object.entries(rules.blockers)
    .filter(([other]) => other !== name)
    .map(([other, row]) => [other, row.spreads === name ? { ...row, spreads: undefined } : row]);
  const unused = {
    ...withCells(draft, cells),
    refill: { ...refill, queues: refill.queues.map((queue) => queue.filter(isOther)) },
    spawners: draft.spawners.filter(({ piece }) => isOther(piece)),
    goals: draft.goals.filter((goal) => goal.type !== 'break' || goal.blocker !== name),
  };
  return withRules(unused, { blockers: Object.fromEntries(rows) });
}
