import { presetSwitches, standardBlockers, standardScoring } from '../rules/standard.js';
import type { Level } from './level.js';
import { modernGoalSchemas } from './schema.js';

const SWITCHES = [
  'tapToFire',
  'rainbowHitsBeside',
  'blastsHitBareJelly',
  'finale',
  'doubleBombs',
  'fallPastHoles',
] as const;

/** Whether a level has any mechanic beyond those of the plain and classic presets. Only those may draw a run. */
export function usesModernRules(level: Level): boolean {
  const { rules } = level;
  const classic = presetSwitches('classic', true);
  const lists = [level.portals, level.walls, level.groups, level.belts, level.spawners];
  return (
    Object.entries(level.covers).some(([name, grid]) => name !== 'lock' || grid.flat().some((layers) => layers > 1)) ||
    lists.some(({ length }) => length > 0) ||
    (level.paint ?? level.sources ?? level.exits) !== null ||
    SWITCHES.some((key) => rules[key] !== classic[key]) ||
    rules.scoring.spareMove !== standardScoring.spareMove ||
    JSON.stringify(rules.blockers) !== JSON.stringify(standardBlockers) ||
    [...Object.values(rules.effects), ...rules.combos].some(({ area }) => area.seeks) ||
    Object.values(rules.effects).some(({ colorless, passive, onBreak }) => colorless || passive || onBreak) ||
    (!rules.effects.laserAcross && Object.values(rules.shapes).some(({ reward }) => reward === 'laserAcross')) ||
    // A countdown, a `?` with a special's mark, or a stone with layers.
    [...level.board, ...level.refill.queues].flat().some((cell) => /\(|^[?S]./.test(cell)) ||
    level.goals.some(
      (goal) =>
        (goal.type === 'break' ? goal.blocker !== 'crate' : goal.type in modernGoalSchemas) ||
        ('count' in goal && goal.type !== 'collect' && goal.type !== 'score'),
    )
  );
}
