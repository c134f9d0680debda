import type { Goal } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Select } from '../../controls/fields.js';
import { blockerOptions, specialOptions } from '../canvas/names.js';
import { spawnsIngredients } from '../draft/changes.js';
import type { Draft } from '../draft/draft.js';
import type { Gesture } from '../draft/history.js';
import { ColorSelect } from './choices.js';
import { MAX_COUNT, NumberField } from './inputs.js';

/** A plugin's goal is kept, but has no fields. */
export type StandardGoal = Exclude<Goal, { type: 'custom' }>;

interface GoalProps {
  readonly draft: Draft;
  readonly goal: StandardGoal;
  readonly onChange: (goal: StandardGoal, gesture?: Gesture) => void;
}

/** The fields of one goal, below its type. */
export function GoalDetails({ draft, goal, onChange }: GoalProps): ReactNode {
  const { blockers } = draft.rules;
  const specials = specialOptions(draft.rules);

  function count(label: string, mayBeAll = false): ReactNode {
    const { count: value = null, ...uncounted } = goal as StandardGoal & { count?: number };
    return (
      <NumberField
        label={label}
        value={value}
        max={goal.type === 'score' ? undefined : MAX_COUNT}
        onChange={(next, gesture) => onChange({ ...goal, count: next } as StandardGoal, gesture)}
        blank={
          mayBeAll ? { text: 'All', onChange: (gesture) => onChange(uncounted as StandardGoal, gesture) } : undefined
        }
      />
    );
  }

  switch (goal.type) {
    case 'collect':
      return (
        <>
          <ColorSelect label="Colour" value={goal.color} onChange={(color) => color && onChange({ ...goal, color })} />
          {count('Gems')}
        </>
      );
    case 'clear':
      return (
        <ColorSelect
          label="Colour"
          blank="Every colour"
          value={goal.color ?? null}
          onChange={(color) => onChange({ ...goal, color: color ?? undefined })}
        />
      );
    case 'break':
    case 'destroy':
      return (
        <>
          <Select
            label="Blocker"
            value={goal.blocker}
            options={blockerOptions(Object.keys(blockers))}
            onChange={(blocker) => onChange({ ...goal, blocker })}
          />
          {count(goal.type === 'break' ? 'Layers to take' : 'How many', true)}
        </>
      );
    case 'fire':
      return (
        <>
          <Select
            label="Special"
            value={goal.special}
            options={specials}
            onChange={(special) => onChange({ ...goal, special })}
          />
          {count('Times')}
        </>
      );
    case 'combo': {
      const [first, second] = goal.pair;
      const pair = (...names: [string, string]): void => onChange({ ...goal, pair: names });
      return (
        <>
          <Select label="Special" value={first} options={specials} onChange={(name) => pair(name, second)} />
          <Select label="Swapped with" value={second} options={specials} onChange={(name) => pair(first, name)} />
          {count('Times')}
        </>
      );
    }
    case 'jelly':
      return count('Layers to take', true);
    case 'ingredients':
      return count('Acorns', !spawnsIngredients(draft));
    case 'score':
      return count('Points');
    case 'defuse':
      return count('Countdowns');
    case 'paint':
      return null;
  }
}
