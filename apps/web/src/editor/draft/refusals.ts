// Core names a fault's place by its path in a file. A designer knows it by what the editor calls it.
import { GemfallError, makeMove, makePosition } from '@gemfall/core';
import { messageOf } from '../../app/notices.js';
import { blockerName, groupName, specialName } from '../canvas/names.js';
import type { Draft } from './draft.js';

/** Keys that the editor labels otherwise. An empty text leaves the key out. */
const LABELS = new Map(
  Object.entries({
    rules: '',
    board: '',
    blocker: '',
    blockers: '',
    area: '',
    put: '',
    refill: '',
    stars: 'star scores',
    moves: 'move limit',
    colors: 'colour weights',
    color: 'colour',
    visible: 'pieces shown',
    minRun: 'shortest run',
    maxCascades: 'rounds in a move',
    piece: 'what it gives',
    at: 'where it is',
    every: 'moves between',
    min: 'fewest on board',
    max: 'most on board',
    total: 'most in a game',
    share: 'chance a gem',
    cells: 'picture',
    seeks: 'targets',
    effects: 'specials',
    hitBy: 'what takes a layer',
    colorless: 'no colour',
    fire: 'its blast',
    stopsLasers: 'stopping lasers',
    opensBy: 'what opens it',
    onHit: 'when it is hit',
    onBreak: 'when it breaks',
    onIdle: 'when it is left alone',
  }),
);

/** Core's reasons speak of a file's keys and spellings, which the editor does not show. */
const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/^cell (\w+): "[^"]*" is not a cell; it (needs the \w+ preset).*/, 'what is drawn on $1 $2'],
  [/a row with no symbol is written by name, and /, ''],
  [/\w+ is endless/, 'it never runs out'],
  [/an endless blocker/, 'a blocker that never runs out'],
  [/a group is fixed or a cover, and \w+ is a loose blocker/, 'a group cannot fall'],
  [
    /\w+ has “what takes a layer”, so it cannot have “what opens it” as well/,
    'it cannot also lose layers to matches or blasts',
  ],
  [/a colorless special has no colour of its own/, 'it blasts its own colour, so it must have one'],
];

function entryName(draft: Draft, list: string, number: number): string {
  const index = number - 1;
  const named: Record<string, () => string | undefined> = {
    portals: () => draft.portals[index] && `portal ${makeMove(draft.portals[index])}`,
    belts: () => draft.belts[index] && `the belt from ${makePosition(draft.belts[index][0])}`,
    groups: () => draft.groups[index] && groupName(draft.groups[index]),
    queues: () => `the queue of column ${makePosition({ row: 0, column: index })[0]}`,
  };
  const label = LABELS.get(list);
  if (list.startsWith('on')) return `${label}, action ${number}`;
  return named[list]?.() ?? `${(label ?? list).replace(/s$/, '')} ${number}`;
}

function placeName(draft: Draft, path: string): string {
  const steps = path.split('.');
  const names = steps.map((step, index) => {
    const table = steps[index - 1];
    if (table === 'blockers' || table === 'covers') return blockerName({ name: step, layers: 1 });
    if (table === 'effects') return specialName(step);
    if (table === 'shapes') return `the shape ${step}`;
    if (index < steps.length - 1 && ['blockers', 'covers', 'effects', 'shapes'].includes(step)) return '';
    const [, list, number] = /^(\w+)\[(\d+)\]/.exec(step) ?? [];
    return list ? entryName(draft, list, Number(number)) : (LABELS.get(step) ?? step);
  });
  return names.filter(Boolean).join(', ');
}

function placed(error: unknown, draft: Draft): string {
  const message = messageOf(error);
  const path = error instanceof GemfallError ? error.place?.key : undefined;
  if (!path || !message.startsWith(path)) return message;
  const rest = message
    .slice(path.length)
    .replace(/\b[a-z]+[A-Z][a-z]+\b/g, (key) => (LABELS.has(key) ? `“${LABELS.get(key)}”` : key));
  const told = rest.replace(/\b(\w+)\[(\d+)\]/g, (_, list, number) => entryName(draft, list, Number(number)));
  return (placeName(draft, path) + told).replace(/^:? /, '');
}

/** Why a change was refused. `draft` is the one at fault, if it got as far as being made. */
export const explainRefusal = (error: unknown, draft: Draft): string =>
  PHRASES.reduce((text, [phrase, words]) => text.replace(phrase, words), placed(error, draft));
