import type { Actor } from './actions.js';
import { drawSquares, type Squares } from './board.js';
import type { Chance } from './chance.js';
import { NaiveFlow } from './flow.js';
import type { NaiveArea, NaiveLevel } from './level.js';
import { type NaiveRules, type NamedSpecial, naiveRules } from './rules.js';
import { drawEdges, drawGroups, type Thing } from './things.js';

/** A game in progress: the board, and a record of all that has happened to it. */
export class World {
  readonly level: NaiveLevel;
  readonly chance: Chance;
  readonly rules: NaiveRules;
  readonly board: Squares;
  readonly flow: NaiveFlow;
  /** These stay listed, with no layers, once they are gone. */
  readonly groups: readonly Thing[];
  readonly edges: readonly Thing[];
  /** The blasts that actions have asked of the next round. */
  readonly waiting: { readonly actor: Actor; readonly area: NaiveArea }[] = [];
  /** For each row, the moves since it last lost a layer or acted. */
  readonly idleMoves: Record<string, number> = {};
  score = 0;
  movesBegun = 0;
  delivered = 0;
  /** How many pieces each column's highest source has been asked for. */
  readonly supplied: number[];
  /** For each spawner, the number of moves begun at each of its gifts. */
  readonly gifts: number[][];
  /** The text of every cleared piece. */
  readonly cleared: string[] = [];
  /** For every layer taken, its blocker's name or `jelly`. */
  readonly broken: string[] = [];
  readonly destroyed: string[] = [];
  readonly swappedPairs: (NamedSpecial | undefined)[][] = [];

  constructor(level: NaiveLevel, chance: Chance) {
    this.level = level;
    this.chance = chance;
    this.rules = naiveRules(level.rules, level.refill.then === 'random');
    this.board = drawSquares(level, this.rules);
    this.flow = new NaiveFlow(this.board, level, this.rules.fallPastHoles);
    this.groups = drawGroups(level, this.board, this.rules);
    this.edges = drawEdges(level, this.board, this.rules);
    this.supplied = level.board[0].map(() => 0);
    this.gifts = level.spawners?.map(() => []) ?? [];
  }
}
