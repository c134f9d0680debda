import { createArt, createRuleWords, type Picture } from '@gemfall/board';
import {
  type Cell,
  type GameState,
  type Level,
  type Obstacle,
  type Piece,
  parseLevel,
  type Rules,
} from '@gemfall/core';
import { SKIN } from '../art/skin.js';
import { capitalised, words } from '../board/describe.js';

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

/** What the texts above are true of. */
const USUAL = parseLevel({ rules: 'modern', board: ['?'] }).rules;

const isUsual = (rules: Rules, table: 'blockers' | 'effects', name: string): boolean =>
  JSON.stringify(rules[table][name]) === JSON.stringify(USUAL[table][name]);

/** The lessons for everything that a position shows, with pictures of the very pieces in it. */
export function lessonsIn(level: Level, { board }: GameState): Lesson[] {
  const { rules } = level;
  const [art, ruleWords] = [createArt(SKIN, rules), createRuleWords(rules, SKIN)];
  const lessons = new Map<string, Lesson>();
  function add(
    name: string,
    pictures: () => Picture[],
    noun = name,
    text = (): string | undefined => TEXTS.get(name),
  ): void {
    if (!lessons.has(name))
      lessons.set(name, {
        name,
        title: capitalised(noun),
        text: text() ?? '',
        pictures: pictures(),
      });
  }
  function addRow({ name, group }: Obstacle, under?: Piece | null): void {
    const noun = words.piece({ kind: 'blocker', color: null, special: null, blocker: { name, layers: 1 } });
    const pictures = (): Picture[] => [
      ...(under ? art.piece({ ...under, coat: undefined }) : []),
      ...art.blocker({ name, layers: 1 }),
    ];
    const isKnown = !group && isUsual(rules, 'blockers', name);
    add(name, pictures, noun, () =>
      isKnown ? TEXTS.get(name) : ruleWords.blocker(name, group && level.groups[group.index]),
    );
  }
  function addSpecial(piece: Piece, special: string): void {
    const name = special.replace(/^(row|column)Laser$/, 'laser');
    const noun = words.piece({ kind: 'special', color: null, special: name });
    const text = (): string | undefined =>
      isUsual(rules, 'effects', special) ? TEXTS.get(name) : ruleWords.special(special);
    // One with no colour is played another way, so it is news to those who know its namesake.
    const { colorless } = rules.effects[special];
    const title = colorless && Object.hasOwn(USUAL.effects, special) ? `colourless ${noun}` : noun;
    add(colorless ? `colorless ${name}` : name, () => art.piece(piece), title, text);
  }
  function addCell({ piece, blocker, covers = [], edges = {}, jelly, painted }: Cell): void {
    for (const over of [...covers.toReversed(), piece?.coat]) if (over) addRow(over, piece);
    for (const row of [blocker, piece?.blocker, ...Object.values(edges)]) if (row) addRow(row);
    if (jelly > 0) add('jelly', () => art.goal({ type: 'jelly' }));
    if (painted) add('paint', () => art.goal({ type: 'paint' }));
    if (!piece || covers.some(({ name }) => rules.blockers[name].hides)) return;
    const pictures = (): Picture[] => art.piece(piece);
    if (piece.special) addSpecial(piece, piece.special);
    if (piece.countdown !== undefined) add('countdown', pictures);
    if (piece.kind === 'ingredient' || piece.kind === 'litBomb')
      add(piece.kind, pictures, words.piece({ ...piece, coat: undefined }));
  }
  for (const cell of board.flat()) if (cell) addCell(cell);
  if (level.portals.length > 0) add('portal', () => art.part('portalIn'));
  if (level.walls.length > 0) add('wall', () => art.part('wall'));
  if (level.belts.length > 0) add('belt', () => [...art.part('belt'), ...art.part('beltArrow')]);
  if (level.spawners.length > 0) add('spawner', () => art.part('spawner'), 'hatch');
  return [...lessons.values()];
}
