import { COLORS, type Color, type Goal, LIMITS } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../controls/button.js';
import { Select } from '../../controls/fields.js';
import { capitalised } from '../canvas/names.js';
import { desk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import type { Gesture } from '../draft/history.js';
import { NumberField } from './inputs.js';

/** The editor loads no plugins, so a draft has no custom goals. */
type StandardGoal = Exclude<Goal, { type: 'custom' | 'break' | 'fire' | 'combo' | 'defuse' | 'paint' }>;

const TYPE_NAMES: Record<StandardGoal['type'], string> = {
  collect: 'Collect gems',
  score: 'Reach a score',
  jelly: 'Clear the jelly',
  crates: 'Break the crates',
  ingredients: 'Deliver the ingredients',
  clear: 'Clear the board',
};
const COLOR_NAMES = Object.fromEntries(COLORS.map((color) => [color, capitalised(color)])) as Record<Color, string>;
const MAX_COLLECTED = 1_000_000_000;

function goalOfType(type: StandardGoal['type']): StandardGoal {
  if (type === 'collect') return { type, color: 'red', count: 20 };
  return type === 'score' ? { type, count: 3000 } : { type };
}

/** Something drawn that no goal asks for yet, or else a score. */
function likelyGoal({ board, jelly, goals }: Draft): StandardGoal {
  const drawn = board.flat().join('');
  const suggested = {
    jelly: jelly !== null,
    crates: drawn.includes('X'),
    ingredients: drawn.includes('I'),
    collect: true,
  };
  const types = Object.keys(suggested) as (keyof typeof suggested)[];
  return goalOfType(types.find((type) => suggested[type] && goals.every((goal) => goal.type !== type)) ?? 'score');
}

interface GoalProps {
  readonly goal: StandardGoal;
  readonly onChange: (goal: StandardGoal, gesture?: Gesture) => void;
}

function GoalDetails({ goal, onChange }: GoalProps): ReactNode {
  switch (goal.type) {
    case 'collect':
      return (
        <div className="pair">
          <Select
            label="Colour"
            value={goal.color}
            options={COLOR_NAMES}
            onChange={(color) => onChange({ ...goal, color })}
          />
          <NumberField
            label="Gems"
            value={goal.count}
            max={MAX_COLLECTED}
            onChange={(count, gesture) => onChange({ ...goal, count }, gesture)}
          />
        </div>
      );
    case 'score':
      return (
        <NumberField
          label="Points"
          value={goal.count}
          onChange={(count, gesture) => onChange({ ...goal, count }, gesture)}
        />
      );
    case 'clear':
      return (
        <Select<Color | 'all'>
          label="Colour"
          value={goal.color ?? 'all'}
          options={{ all: 'Every colour', ...COLOR_NAMES }}
          onChange={(color) => onChange({ ...goal, color: color === 'all' ? undefined : color })}
        />
      );
    default:
      return null;
  }
}

export function GoalSettings({ draft }: { draft: Draft }): ReactNode {
  const goals = draft.goals as readonly StandardGoal[];
  return (
    <>
      {goals.length === 0 && <p className="muted">With no goal, the level is played for score and is never won.</p>}
      {goals.map((goal, index) => {
        const name = `Goal ${index + 1}`;
        const change: GoalProps['onChange'] = (next, gesture) => desk.edit({ goals: goals.with(index, next) }, gesture);
        return (
          <fieldset key={name} className="goal-setting" aria-label={name}>
            <Select label={name} value={goal.type} options={TYPE_NAMES} onChange={(type) => change(goalOfType(type))} />
            <IconButton
              icon="trash"
              label={`Remove goal ${index + 1}`}
              variant="quiet"
              onClick={() => desk.edit({ goals: goals.toSpliced(index, 1) })}
            />
            <GoalDetails goal={goal} onChange={change} />
          </fieldset>
        );
      })}
      <Button
        icon="plus"
        disabled={goals.length >= LIMITS.goals}
        onClick={() => desk.edit({ goals: [...goals, likelyGoal(draft)] })}
      >
        Add a goal
      </Button>
    </>
  );
}
