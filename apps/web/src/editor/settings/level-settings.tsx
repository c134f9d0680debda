import { dealsAfresh, LIMITS } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Toggle } from '../../controls/fields.js';
import { resize } from '../draft/changes.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import { NumberField, Stepper, TextField } from './inputs.js';
import { parseStars } from './typed-values.js';

export function LevelSettings({ draft }: { draft: Draft }): ReactNode {
  const desk = useDesk();
  const { width, height } = draft;
  const moveCount = (key: 'moves' | 'par', label: string, blankText: string): ReactNode => (
    <NumberField
      label={label}
      value={draft[key]}
      max={LIMITS.moves}
      onChange={(value, gesture) => desk.edit({ [key]: value }, gesture)}
      blank={{ text: blankText, onChange: (gesture) => desk.edit({ [key]: null }, gesture) }}
    />
  );
  return (
    <>
      <TextField
        label="Name"
        value={draft.name}
        maxLength={LIMITS.nameLength}
        onChange={(name, gesture) => desk.edit({ name }, gesture)}
      />
      <div className="pair">
        <Stepper
          label="Columns"
          value={width}
          max={LIMITS.boardSide}
          onChange={(next) => desk.edit(resize(draft, next, height))}
        />
        <Stepper
          label="Rows"
          value={height}
          max={LIMITS.boardSide}
          onChange={(next) => desk.edit(resize(draft, width, next))}
        />
        {moveCount('moves', 'Move limit', 'No limit')}
        {moveCount('par', 'Par', 'None')}
        <TextField
          label="Star scores"
          value={draft.stars.join(' ')}
          placeholder="None"
          onChange={(text, gesture) => desk.edit({ stars: parseStars(text) }, gesture)}
        />
        <NumberField
          label="Seed"
          value={draft.seed}
          min={Number.MIN_SAFE_INTEGER}
          onChange={(seed, gesture) => desk.edit({ seed }, gesture)}
          blank={{ text: 'None', onChange: (gesture) => desk.edit({ seed: null }, gesture) }}
        />
      </div>
      <Toggle
        label="New seed for each attempt"
        checked={dealsAfresh(draft)}
        onChange={(reseed) => desk.edit({ reseed, seed: draft.seed ?? (reseed ? null : 0) })}
      />
    </>
  );
}
