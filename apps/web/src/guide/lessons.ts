import { createArt, type Picture } from '@gemfall/board';
import type { BlockerRow, Cell, GameState, Level } from '@gemfall/core';
import { SKIN } from '../art/skin.js';
import { words } from '../board/describe.js';

/** What one special, blocker or fitting does, for the first time that the player meets it. */
export interface Lesson {
  readonly name: string;
  readonly title: string;
  readonly text: string;
  readonly pictures: readonly Picture[];
}

const TEXTS = new Map(
  Object.entries({
    laser: 'Match it to clear a whole line.',
    bomb: 'Match it to clear the gems around it.',
    rainbow: 'Swap it with a gem to clear that colour.',
    propeller: 'Left by a square. It flies at what you need.',
    litBomb: 'It falls, and then goes off once more.',
    countdown: 'Clear it before it reaches 0, or you lose.',
    ingredient: 'Bring it down to an arrow.',
    jelly: 'Clear a gem on it to wipe it away.',
    paint: 'A match on it paints all of its cells.',
    crate: 'Match beside it, or blast it.',
    stone: 'It never breaks, and never moves.',
    lock: 'Match the gem inside to open it.',
    ice: 'Match in it or beside it to crack it.',
    barrel: 'It falls like a gem. Match beside it.',
    shield: 'It stops lasers. Match beside it.',
    moss: 'It grows after any move that breaks none.',
    nest: 'It never breaks, and moss grows from it.',
    portal: 'Gems fall in, and out of its twin.',
    wall: 'Nothing swaps or falls across it.',
    belt: 'It moves on a cell after each move.',
    spawner: 'It drops the piece that it shows.',
  }),
);

/** For a blocker of the level's own. */
function describeRow({ hitBy, color, hides, spreads }: BlockerRow): string {
  const match = color ? `Match ${color}` : 'Match';
  const ways = hitBy.includes('beside') ? `${match} beside it` : hitBy.includes('run') && `${match} in it`;
  const blast = hitBy.includes('blast');
  const breaking = ways
    ? `${ways}${blast ? ', or blast it' : ''}.`
    : blast
      ? 'Only a blast breaks it.'
      : 'It never breaks.';
  return [hides && 'Its gem cannot match.', spreads && 'It spreads.', breaking].filter(Boolean).join(' ');
}

/** The lessons for everything that a position shows, with pictures of the very pieces in it. */
export function lessonsIn(level: Level, { board }: GameState): Lesson[] {
  const art = createArt(SKIN, level.rules.blockers);
  const lessons = new Map<string, Lesson>();
  function add(name: string, pictures: () => Picture[], noun = name, text = TEXTS.get(name)): void {
    if (text && !lessons.has(name))
      lessons.set(name, { name, title: noun[0].toUpperCase() + noun.slice(1), text, pictures: pictures() });
  }
  function addCell({ piece, blocker, cover, jelly, painted }: Cell): void {
    for (const layered of [cover, blocker, piece?.blocker]) {
      if (!layered) continue;
      const { name } = layered;
      const under = (): Picture[] => (layered === cover && piece ? art.piece(piece) : []);
      const noun = words.piece({ kind: 'blocker', color: null, special: null, blocker: { name, layers: 1 } });
      const text = TEXTS.get(name) ?? describeRow(level.rules.blockers[name]);
      add(name, () => [...under(), ...art.blocker({ name, layers: 1 })], noun, text);
    }
    if (jelly > 0) add('jelly', () => art.goal({ type: 'jelly' }));
    if (painted) add('paint', () => art.goal({ type: 'paint' }));
    if (!piece || (cover && level.rules.blockers[cover.name].hides)) return;
    const pictures = (): Picture[] => art.piece(piece);
    if (piece.special) add(piece.special.replace(/^(row|column)Laser$/, 'laser'), pictures);
    if (piece.countdown !== undefined) add('countdown', pictures);
    if (piece.kind === 'ingredient' || piece.kind === 'litBomb') add(piece.kind, pictures, words.piece(piece));
  }
  for (const cell of board.flat()) if (cell) addCell(cell);
  if (level.portals.length > 0) add('portal', () => art.part('portalIn'));
  if (level.walls.length > 0) add('wall', () => art.part('wall'));
  if (level.belts.length > 0) add('belt', () => [...art.part('belt'), ...art.part('beltArrow')]);
  if (level.spawners.length > 0) add('spawner', () => art.part('spawner'), 'hatch');
  return [...lessons.values()];
}
