// Random levels to learn on, of many sizes, outlines, blockers and mechanics.
import { parseLevel } from '@gemfall/core';
import { LEARNED_COLORS, lessonNames } from '../dist/evaluate/learned.js';
import { addNuisance, OBSTACLE_GOALS } from './practice-obstacles.mjs';

const AIMS = ['score', 'collect', 'jelly', 'break', 'ingredients', 'specials'];
const COLOR_NAMES = ['red', 'blue', 'green'];

/** Every kind of level that has a lesson, such as `classic jelly 5`. */
export const KINDS = [
  ...['score', 'goals'].map((aim) => `plain ${aim}`),
  ...['classic', 'modern', 'obstacles', 'powerups'].flatMap((rules) => AIMS.map((aim) => `${rules} ${aim}`)),
].flatMap((kind) => LEARNED_COLORS.map((colors) => `${kind} ${colors}`));

class Draft {
  constructor(random, rules, colors) {
    this.random = random;
    this.width = this.between(7, 9) + (this.chance(0.15) ? this.pick([-1, 1]) : 0);
    this.height = this.between(7, 9) + (this.chance(0.2) ? this.pick([-1, 1]) : 0);
    this.board = this.grid(() => '?');
    this.isModern = rules !== 'plain' && rules !== 'classic';
    this.catalogue = [];
    this.file = { rules: rules === 'obstacles' ? 'modern' : rules, colors, goals: [] };
  }

  between = (least, most) => least + this.random.below(most - least + 1);
  chance = (share) => this.random.next() < share;
  pick = (choices) => choices[this.random.below(choices.length)];
  grid = (at) => Array.from({ length: this.height }, (_, y) => Array.from({ length: this.width }, (_, x) => at(x, y)));

  /** A mirrored patch: the bottom rows, the sides, a block in the middle, the corners, or scattered cells. */
  patch(size) {
    const { width, height } = this;
    const side = (x) => Math.min(x, width - 1 - x);
    const middle = this.between(2, height - 3);
    const scattered = this.grid(() => this.chance(0.09 * size));
    return this.pick([
      (_, y) => y >= height - size,
      (x, y) => side(x) < Math.ceil(size / 2) && y >= middle,
      (x, y) => side(x) >= (width - size - 2) / 2 && Math.abs(y - middle - 0.5) < size / 2 + 0.5,
      (x, y) => side(x) + Math.min(y, height - 1 - y) < size,
      (x, y) => y > 0 && scattered[y][side(x)],
    ]);
  }

  draw(symbol, isIn) {
    this.board = this.grid((x, y) => (this.board[y][x] === '?' && isIn(x, y) ? symbol : this.board[y][x]));
  }

  layer(layers, isIn, over = (symbol) => symbol !== '_' && symbol !== 'S') {
    return this.grid((x, y) => (over(this.board[y][x]) && isIn(x, y) ? layers : 0)).map((row) => row.join(''));
  }

  addBlockers(size) {
    const name = this.isModern ? this.pick(['crate', 'crate', 'barrel', 'moss', 'ice', 'shield']) : 'crate';
    const layers = name === 'moss' ? 1 : this.pick([1, 1, 2, 2, 3]);
    const symbol = { crate: 'X', barrel: 'D', moss: 'M', shield: 'H' }[name];
    if (symbol) this.draw(layers > 1 ? symbol + layers : symbol, this.patch(size));
    else this.file.covers = { ice: this.layer(layers, this.patch(size), (under) => under === '?') };
    return name;
  }
}

const GOALS = {
  score: () => [],
  collect: (draft) =>
    COLOR_NAMES.slice(0, draft.between(1, 3)).map((color) => ({
      type: 'collect',
      color,
      count: draft.between(50, 70) * (draft.file.colors === 4 ? 2 : 1),
    })),
  jelly(draft) {
    const isIn = draft.chance(0.25) ? () => true : draft.patch(draft.between(3, 4));
    draft.file.jelly = draft.layer(draft.pick([1, 1, 2]), isIn);
    return [{ type: 'jelly' }];
  },
  break: (draft) => [{ type: 'break', blocker: draft.addBlockers(draft.between(2, 3)) }],
  ingredients(draft) {
    const columns = Array.from({ length: draft.between(2, 4) }, () => draft.between(0, draft.width - 1));
    draft.draw('I', (x, y) => columns.includes(x) && y === draft.board.findIndex((row) => row[x] === '?'));
    return [{ type: 'ingredients' }];
  },
  specials(draft) {
    const special = () => draft.pick(['laser', 'laser', 'bomb', 'rainbow']);
    return draft.chance(0.6)
      ? [{ type: 'fire', special: special(), count: draft.between(4, 8) }]
      : [{ type: 'combo', pair: ['laser', special()], count: 2 }];
  },
};

function draftOf(kind, random) {
  const [rules, named, colors] = kind.split(' ');
  const draft = new Draft(random, rules, Number(colors));
  const aim = named === 'goals' ? draft.pick(['collect', 'jelly', 'break', 'ingredients']) : named;
  if (draft.chance(aim === 'score' ? 0.35 : 0.55)) draft.draw('_', draft.patch(draft.between(1, 2)));
  if (draft.chance(0.08)) draft.draw('S', draft.patch(1));
  if (aim !== 'break' && draft.chance(0.25)) draft.addBlockers(draft.between(1, 2));
  const isRich = rules === 'obstacles' || rules === 'powerups';
  const usesRows = isRich && OBSTACLE_GOALS[aim] && draft.chance(rules === 'obstacles' ? 0.6 : 0.45);
  draft.file.goals = (usesRows ? draft.pick(OBSTACLE_GOALS[aim]) : GOALS[aim])(draft);
  if (isRich && draft.chance(rules === 'obstacles' && !usesRows ? 1 : 0.25)) addNuisance(draft);
  if (!draft.file.covers && draft.chance(0.12)) draft.file.locks = draft.layer(1, draft.patch(1), (at) => at === '?');
  if (draft.isModern && draft.chance(0.15)) draft.file.spawners ??= [{ piece: '?(9)', every: 4 }];
  if (draft.isModern && draft.chance(0.1)) draft.file.belts = [[`c4:${'abcdefghij'[draft.width - 3]}4`]];
  const shapes = draft.isModern && draft.chance(0.3) ? { square: null } : {};
  draft.file.rules = { preset: draft.file.rules, shapes, catalogue: draft.catalogue };
  return { ...draft.file, board: draft.board.map((row) => row.join(' ')) };
}

/** A level of this kind, with no move limit. Drafts that break a rule, as a belt over a hole does, are drawn again. */
export function practiceLevel(kind, random) {
  for (let tries = 1; ; tries++) {
    try {
      const level = parseLevel(draftOf(kind, random));
      if (lessonNames(level).includes(kind)) return level;
    } catch (error) {
      if (tries === 100) throw error;
    }
  }
}
