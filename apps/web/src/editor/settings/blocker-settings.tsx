import { type BlockerChange, type BlockerRow, LIMITS } from '@gemfall/core';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { messageOf } from '../../app/notices.js';
import { Button, IconButton } from '../../controls/button.js';
import { Select, Toggle } from '../../controls/fields.js';
import { blockerOptions } from '../canvas/names.js';
import { choose } from '../canvas/tools.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import { presetRules, withBlocker, withNewBlocker, withoutBlocker, withRules } from '../draft/tables.js';
import { Chips, ColorSelect } from './choices.js';

const FILLING_PLACES = { fixed: 'Stays put', loose: 'Falls' };
const PLACES = { ...FILLING_PLACES, cover: 'Covers a cell' };
const WAYS_TO_HIT = { run: 'Match in it', beside: 'Match beside', blast: 'Blast' };
const MAX_NAME_LENGTH = 40;

function RowFields({ draft, name }: { draft: Draft; name: string }): ReactNode {
  const desk = useDesk();
  const { blockers } = draft.rules;
  const { place, hitBy, spreads = '', color = null, hides = false, stopsLasers = false } = blockers[name];
  const change = (changes: BlockerChange): void => desk.edit((current) => withBlocker(current, name, changes));
  const growable = Object.keys(blockers).filter((other) => blockers[other].place !== 'cover');
  return (
    <>
      <Chips
        label="Loses a layer to"
        options={WAYS_TO_HIT}
        values={hitBy}
        onChange={(ways) => change({ hitBy: ways })}
      />
      <div className="pair">
        <ColorSelect label="Matches of" blank="Any colour" value={color} onChange={(next) => change({ color: next })} />
        {place !== 'cover' && (
          <>
            <Select<string>
              label="Spreads"
              value={spreads}
              options={{ '': 'Nothing', ...blockerOptions(growable) }}
              onChange={(next) => change({ spreads: next || null })}
            />
            <Select
              label="Movement"
              value={place}
              options={FILLING_PLACES}
              onChange={(next) => change({ place: next })}
            />
          </>
        )}
      </div>
      {place === 'cover' ? (
        <Toggle label="Hides the piece under it" checked={hides} onChange={(on) => change({ hides: on })} />
      ) : (
        <Toggle label="Stops lasers" checked={stopsLasers} onChange={(on) => change({ stopsLasers: on })} />
      )}
    </>
  );
}

function NewRow({ isFull, onAdd }: { isFull: boolean; onAdd: (name: string) => void }): ReactNode {
  const desk = useDesk();
  const [name, setName] = useState('');
  const [place, setPlace] = useState<BlockerRow['place']>('fixed');
  const [fault, setFault] = useState('');
  const id = useId();

  function add(event: FormEvent): void {
    event.preventDefault();
    try {
      desk.edit((current) => withNewBlocker(current, name.trim(), place), { showsRefusals: true });
      onAdd(name.trim());
      setName('');
    } catch (error) {
      setFault(messageOf(error));
    }
  }

  return (
    <form className="stack" onSubmit={add} onChange={() => setFault('')}>
      <div className="pair">
        <div className="field">
          <label htmlFor={id}>New blocker</label>
          <input
            id={id}
            value={name}
            placeholder="Its name"
            autoComplete="off"
            maxLength={MAX_NAME_LENGTH}
            onChange={({ target }) => setName(target.value)}
          />
        </div>
        <Select label="Kind" value={place} options={PLACES} onChange={setPlace} />
      </div>
      {fault && (
        <p className="fault" role="alert">
          {fault}
        </p>
      )}
      <Button type="submit" icon="plus" disabled={isFull || name.trim() === ''}>
        Add a blocker
      </Button>
    </form>
  );
}

/** The level's blocker table, a row at a time. */
export function BlockerSettings({ draft }: { draft: Draft }): ReactNode {
  const desk = useDesk();
  const { blockers } = draft.rules;
  const names = Object.keys(blockers);
  const [wanted, setWanted] = useState('');
  const name = names.includes(wanted) ? wanted : names[0];
  const standard = presetRules(draft).blockers;
  const { symbol } = blockers[name];

  function show(added: string): void {
    setWanted(added);
    choose({ tool: `blocker ${added}` });
  }

  return (
    <>
      <fieldset className="entry" aria-label="Blocker table">
        <Select
          label={symbol ? `Blocker (written ${symbol})` : 'Blocker (a cover)'}
          value={name}
          options={blockerOptions(names)}
          onChange={setWanted}
        />
        {name in standard ? (
          <IconButton
            icon="restart"
            label={`Reset ${name}`}
            variant="quiet"
            disabled={JSON.stringify(standard[name]) === JSON.stringify(blockers[name])}
            onClick={() =>
              desk.edit((current) => withRules(current, { blockers: { ...blockers, [name]: standard[name] } }))
            }
          />
        ) : (
          <IconButton
            icon="trash"
            label={`Remove ${name}`}
            variant="quiet"
            onClick={() => desk.edit((current) => withoutBlocker(current, name))}
          />
        )}
        <RowFields draft={draft} name={name} />
      </fieldset>
      <NewRow isFull={names.length >= Object.keys(standard).length + LIMITS.customBlockers} onAdd={show} />
    </>
  );
}
