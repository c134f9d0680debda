import { type BlockerChange, LIMITS } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Select, Toggle } from '../../controls/fields.js';
import { blockerOptions } from '../canvas/names.js';
import { TRIGGERS } from '../draft/actions.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import type { Gesture } from '../draft/history.js';
import { withBlocker } from '../draft/tables.js';
import { ActionList } from './action-fields.js';
import { Chips, ColorSelect } from './choices.js';
import { NumberField } from './inputs.js';
import { OpenerFields } from './opener-fields.js';

export const FILLING_PLACES = { fixed: 'Stays put', loose: 'Falls' };
const WAYS_TO_HIT = { run: 'Match in it', beside: 'Match beside', blast: 'Blast' };

/** The keys of one row of the blocker table, as far as its place allows them. */
export function RowFields({ draft, name }: { draft: Draft; name: string }): ReactNode {
  const desk = useDesk();
  const { rules } = draft;
  const row = rules.blockers[name];
  const { place, hitBy, spreads = '', color = null, patience = 1 } = row;
  const change = (changes: BlockerChange, gesture?: Gesture): void =>
    desk.edit((current) => withBlocker(current, name, changes), gesture);
  const fillers = Object.keys(rules.blockers).filter((other) => rules.blockers[other].place in FILLING_PLACES);
  const fillsCell = place === 'fixed' || place === 'loose';
  const isOver = place === 'cover' || place === 'coat';
  const flag = (key: 'hides' | 'stopsLasers' | 'endless', label: string): ReactNode => (
    <Toggle label={label} checked={row[key] ?? false} onChange={(on) => change({ [key]: on })} />
  );
  return (
    <>
      <Chips
        label="Loses a layer to"
        options={WAYS_TO_HIT}
        values={hitBy}
        onChange={(ways) => change({ hitBy: ways, opensBy: null })}
      />
      <div className="pair">
        <OpenerFields
          rules={rules}
          opener={row.opensBy}
          blank="Nothing"
          onChange={(opensBy) => change({ opensBy, hitBy: opensBy ? [] : hitBy })}
        />
        {!row.opensBy && (
          <ColorSelect
            label="Matches of"
            blank="Any colour"
            value={color}
            onChange={(next) => change({ color: next })}
          />
        )}
        {fillsCell && (
          <>
            <Select<string>
              label="Spreads"
              value={spreads}
              options={{ '': 'Nothing', ...blockerOptions(fillers) }}
              onChange={(next) => change({ spreads: next || null })}
            />
            <Select
              label="Movement"
              value={place}
              options={FILLING_PLACES}
              onChange={(next) => change({ place: next })}
            />
            <NumberField
              label="Idle moves to act"
              value={patience}
              min={1}
              max={LIMITS.patience}
              onChange={(next, gesture) => change({ patience: next }, gesture)}
            />
          </>
        )}
      </div>
      {isOver ? flag('hides', 'Hides the piece under it') : flag('stopsLasers', 'Stops lasers')}
      {fillsCell && flag('endless', 'Never runs out')}
      {fillsCell &&
        TRIGGERS.filter((trigger) => !(row.endless && trigger === 'onBreak')).map((trigger) => (
          <ActionList
            key={trigger}
            rules={rules}
            trigger={trigger}
            actions={row[trigger]}
            onChange={(actions, gesture) => change({ [trigger]: actions }, gesture)}
          />
        ))}
    </>
  );
}
