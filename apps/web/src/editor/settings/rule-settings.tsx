import { LIMITS, makeLevel, type Switches } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Toggle } from '../../controls/fields.js';
import { desk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import type { Gesture } from '../draft/history.js';
import { NumberField } from './inputs.js';

const SWITCH_NAMES = {
  specials: 'Matches leave specials',
  diagonalSlide: 'Pieces slide under blockers',
  shuffle: 'Shuffle when no move is left',
  swapIntoEmpty: 'Swap into empty cells',
  freeSwaps: 'Swaps need not match',
} satisfies Partial<Record<keyof Switches, string>>;

function customTables(draft: Draft): string[] {
  const { rules } = makeLevel(draft);
  return ['shapes', 'effects', 'combos', 'scoring'].filter((table) => typeof rules === 'object' && table in rules);
}

export function RuleSettings({ draft }: { draft: Draft }): ReactNode {
  const { rules } = draft;
  const change = (changes: Partial<Switches>, gesture?: Gesture): void =>
    desk.edit({ rules: { ...rules, ...changes } }, gesture);
  const tables = customTables(draft);
  return (
    <>
      {(Object.keys(SWITCH_NAMES) as (keyof typeof SWITCH_NAMES)[]).map((key) => (
        <Toggle key={key} label={SWITCH_NAMES[key]} checked={rules[key]} onChange={(on) => change({ [key]: on })} />
      ))}
      <div className="pair">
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
      {tables.length > 0 && (
        <p className="muted">
          This level has its own {new Intl.ListFormat('en-GB').format(tables)}. They are kept; change them in its file.
        </p>
      )}
    </>
  );
}
