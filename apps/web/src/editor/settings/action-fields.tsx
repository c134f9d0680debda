import { createRuleWords } from '@gemfall/board';
import { LIMITS, type RowAction, type Rules, type Trigger } from '@gemfall/core';
import type { ReactNode } from 'react';
import { SKIN } from '../../art/skin.js';
import { Button, IconButton } from '../../controls/button.js';
import { Select } from '../../controls/fields.js';
import { thingsOf, withThings } from '../draft/actions.js';
import type { Gesture } from '../draft/history.js';
import { AreaFields } from './area-fields.js';
import { NumberField } from './inputs.js';
import { ThingDetails, ThingKind } from './thing-fields.js';

type Verb = 'leave' | 'put' | 'fire';

const VERB_NAMES: Record<Verb, string> = { leave: 'Leave something', put: 'Put things on gems', fire: 'Blast' };
const VERBS: Record<Trigger, readonly Verb[]> = {
  onHit: ['put', 'fire'],
  onBreak: ['leave', 'put', 'fire'],
  onIdle: ['put'],
};
const TITLES: Record<Trigger, string> = {
  onHit: 'When it is hit',
  onBreak: 'When it breaks',
  onIdle: 'When it is left alone',
};
const FIRST: Record<Verb, RowAction> = {
  leave: { leave: ['bomb'] },
  put: { put: ['crate'] },
  fire: { fire: { cells: ['###', '###', '###'] } },
};
const COUNTS = {
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((count) => [count, String(count)])),
  all: 'All in reach',
};

const verbOf = (action: RowAction): Verb => ('fire' in action ? 'fire' : 'put' in action ? 'put' : 'leave');

interface ActionProps {
  readonly rules: Rules;
  readonly action: RowAction;
  readonly onChange: (action: RowAction, gesture?: Gesture) => void;
}

/** What an action brings. Chance picks among several. */
function Things({ rules, action, onChange }: ActionProps): ReactNode {
  const things = thingsOf(action);
  const set = (next: readonly string[], gesture?: Gesture): void => onChange(withThings(action, next), gesture);
  const isAlone = things.some((thing) => thing === 'jelly' || thing === 'paint');
  return (
    <>
      {things.map((thing, index) => {
        const name = `thing ${index + 1}`;
        const props = {
          rules,
          thing,
          by: 'put' in action ? ('put' as const) : ('leave' as const),
          onChange: (next: string, gesture?: Gesture) => set(things.with(index, next), gesture),
        };
        return (
          <fieldset key={name} className="entry" aria-label={name}>
            <ThingKind label={index === 0 ? 'What' : 'Or by chance'} {...props} />
            <IconButton
              icon="trash"
              label={`Remove ${name}`}
              variant="quiet"
              disabled={things.length === 1}
              onClick={() => set(things.toSpliced(index, 1))}
            />
            <div className="pair">
              <ThingDetails {...props} />
            </div>
          </fieldset>
        );
      })}
      <Button
        variant="quiet"
        icon="plus"
        disabled={isAlone || things.length >= LIMITS.things}
        onClick={() => set([...things, things[0]])}
      >
        Or something else
      </Button>
    </>
  );
}

function ActionDetails({ rules, action, onChange }: ActionProps): ReactNode {
  if ('fire' in action)
    return <AreaFields rules={rules} area={action.fire} onChange={(fire, gesture) => onChange({ fire }, gesture)} />;
  return (
    <>
      <Things rules={rules} action={action} onChange={onChange} />
      {'put' in action && (
        <div className="pair">
          <Select<string>
            label="How many"
            value={String(action.count ?? 1)}
            options={COUNTS}
            onChange={(count) => onChange({ ...action, count: count === 'all' ? count : Number(count) })}
          />
          <NumberField
            label="Cells away, at most"
            value={action.within ?? null}
            max={LIMITS.boardSide}
            onChange={(within, gesture) => onChange({ ...action, within }, gesture)}
            blank={{ text: 'Anywhere', onChange: (gesture) => onChange({ ...action, within: undefined }, gesture) }}
          />
        </div>
      )}
    </>
  );
}

interface ActionListProps {
  readonly rules: Rules;
  readonly trigger: Trigger;
  readonly actions?: readonly RowAction[];
  readonly onChange: (actions: readonly RowAction[], gesture?: Gesture) => void;
}

/** What a row does at one kind of moment. Closed, it reads as a sentence. */
export function ActionList({ rules, trigger, actions = [], onChange }: ActionListProps): ReactNode {
  const words = createRuleWords(rules, SKIN);
  const verbs = VERBS[trigger];
  return (
    <details className="actions">
      <summary>
        {TITLES[trigger]}{' '}
        <span className="muted">
          it {actions.map((action) => words.action(action)).join(', and ') || 'does nothing'}
        </span>
      </summary>
      <fieldset className="stack" aria-label={TITLES[trigger]}>
        {actions.map((action, index) => {
          const name = `Action ${index + 1}`;
          const change: ActionProps['onChange'] = (next, gesture) => onChange(actions.with(index, next), gesture);
          return (
            <fieldset key={name} className="entry" aria-label={name}>
              <Select<string>
                label={name}
                value={verbOf(action)}
                options={Object.fromEntries(verbs.map((verb) => [verb, VERB_NAMES[verb]]))}
                onChange={(verb) => change(FIRST[verb as Verb])}
              />
              <IconButton
                icon="trash"
                label={`Remove action ${index + 1}`}
                variant="quiet"
                onClick={() => onChange(actions.toSpliced(index, 1))}
              />
              <ActionDetails rules={rules} action={action} onChange={change} />
            </fieldset>
          );
        })}
        <Button
          icon="plus"
          disabled={actions.length >= LIMITS.actions}
          onClick={() => onChange([...actions, FIRST[verbs[0]]])}
        >
          Add an action
        </Button>
      </fieldset>
    </details>
  );
}
