import { LIMITS, type Rules, type Switches } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Segmented, Toggle } from '../../controls/fields.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import type { Gesture } from '../draft/history.js';
import { type Preset, withPreset, writtenRules } from '../draft/tables.js';
import { NumberField } from './inputs.js';

type Flag = Exclude<keyof Switches, 'minRun' | 'maxCascades'>;

const PRESET_NAMES: Record<Preset, string> = {
  plain: 'Plain',
  classic: 'Classic',
  modern: 'Modern',
  powerups: 'Power-ups',
};
const SWITCH_NAMES: Record<Flag, string> = {
  specials: 'Matches leave specials',
  tapToFire: 'A tap fires a special',
  doubleBombs: 'Bombs go off twice',
  rainbowHitsBeside: 'Rainbows hit beside their gems',
  blastsHitBareJelly: 'Blasts hit jelly in empty cells',
  diagonalSlide: 'Pieces slide under blockers',
  fallPastHoles: 'Pieces fall past holes',
  shuffle: 'Shuffle when no move is left',
  swapIntoEmpty: 'Swap into empty cells',
  freeSwaps: 'Swaps need not match',
  finale: 'Spare moves end in a finale',
};
const MAX_POINTS = 100_000;

export function RuleSettings({ draft }: { draft: Draft }): ReactNode {
  const desk = useDesk();
  const { rules } = draft;
  const change = (changes: Partial<Rules>, gesture?: Gesture): void =>
    desk.edit({ rules: { ...rules, ...changes } }, gesture);
  const written = writtenRules(draft);
  return (
    <>
      <Segmented
        label="Preset (Power-ups is Modern with no colour on specials)"
        value={written.preset}
        options={PRESET_NAMES}
        onChange={(preset) => desk.edit((current) => withPreset(current, preset))}
      />
      {(Object.keys(SWITCH_NAMES) as Flag[]).map((key) => (
        <Toggle key={key} label={SWITCH_NAMES[key]} checked={rules[key]} onChange={(on) => change({ [key]: on })} />
      ))}
      <div className="pair">
        {rules.finale && (
          <NumberField
            label="Points a spare move"
            value={rules.scoring.spareMove}
            max={MAX_POINTS}
            onChange={(spareMove, gesture) => change({ scoring: { ...rules.scoring, spareMove } }, gesture)}
          />
        )}
        <NumberField
          label="Shortest run"
          value={rules.minRun}
          min={2}
          max={LIMITS.boardSide}
          onChange={(minRun, gesture) => change({ minRun }, gesture)}
        />
        <NumberField
          label="Rounds in a move"
          value={rules.maxCascades}
          min={1}
          max={LIMITS.maxCascades}
          onChange={(maxCascades, gesture) => change({ maxCascades }, gesture)}
        />
      </div>
      {written.scoring && (
        <p className="muted">
          This level has its own scoring. What has no field here is kept; change it in the level’s file.
        </p>
      )}
    </>
  );
}
