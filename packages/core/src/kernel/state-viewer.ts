import type { Abilities } from '../compile/abilities.js';
import type { Setup } from '../compile/setup.js';
import { makeSupply } from '../compile/supply.js';
import { Supply } from '../engine/tables.js';
import { tilesOf } from '../level/drawing.js';
import type { Level } from '../level/level.js';
import { COLORS } from '../level/tile.js';
import type { LevelRunner } from './level-runner.js';
import { copyInSight, hasSecrets, type SeenQueues, seenLevel, seenQueues } from './view.js';

/** With no random refill, `colors` says nothing about hidden queues; the colours on the board are the better guess. */
function guessedWeights(level: Level): readonly number[] {
  if (level.refill.source !== 'none') return level.colors;
  const tiles = tilesOf(level).flat();
  const weights = COLORS.map((color) => Number(tiles.some((tile) => 'color' in tile && tile.color === color)));
  return weights.includes(1) && !tiles.some(({ kind }) => kind === 'random') ? weights : level.colors;
}

/** What a player would play on, given only what is in sight. */
export function seenSetup({ level, tables }: Pick<Setup, 'level' | 'tables'>, { queues, endless }: SeenQueues): Setup {
  return { level, tables, supply: makeSupply(tables, guessedWeights(level), queues, endless), isSeen: true };
}

/** Shows a runner's states as a player sees them, one after another. */
export class StateViewer {
  /** With the supply as of the last look. */
  readonly setup: Setup & { supply: Int32Array };
  private readonly real: LevelRunner;
  private readonly weights: readonly number[];
  private readonly hasSecrets: boolean;

  constructor(real: LevelRunner, abilities: Abilities) {
    const { level, tables, supply } = real;
    this.real = real;
    this.weights = guessedWeights(level);
    this.hasSecrets = hasSecrets(real, abilities);
    const queues = level.board[0].map(() => []);
    this.setup = seenSetup({ level: seenLevel(level), tables }, { queues, endless: supply[Supply.Endless] });
  }

  /** Copies what is in sight. Returns whether anything is hidden. */
  look(state: Int32Array, seen: Int32Array): boolean {
    const { real, setup } = this;
    if (real.level.refill.queues.length > 0) {
      const { queues, endless } = seenQueues(real, state);
      setup.supply = makeSupply(real.tables, this.weights, queues, endless);
    }
    copyInSight(real, state, seen);
    return this.hasSecrets || setup.supply[Supply.Endless] !== 0;
  }
}
