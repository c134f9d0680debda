import { LIMITS, makePosition, type Position, type Spawner } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../controls/button.js';
import { withSpawners } from '../draft/changes.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import { markedCells } from '../draft/fittings.js';
import type { Gesture } from '../draft/history.js';
import { Chips } from './choices.js';
import { MAX_COUNT, NumberField, TextField } from './inputs.js';
import { ThingDetails, ThingKind } from './thing-fields.js';
import { makePercent, parsePercent } from './typed-values.js';

const NEW_SPAWNER: Spawner = { piece: 'I', at: null, every: 5, min: 0, max: null, total: null, share: 0 };

interface SpawnerProps {
  readonly spawner: Spawner;
  readonly onChange: (changes: Partial<Spawner>, gesture?: Gesture) => void;
}

function Timing({ spawner, onChange }: SpawnerProps): ReactNode {
  const field = (key: 'every' | 'min' | 'max' | 'total', label: string, blankText: string): ReactNode => (
    <NumberField
      label={label}
      value={key === 'min' ? spawner.min || null : spawner[key]}
      min={key === 'every' ? 1 : 0}
      max={key === 'every' ? LIMITS.moves : MAX_COUNT}
      onChange={(value, gesture) => onChange({ [key]: value }, gesture)}
      blank={{ text: blankText, onChange: (gesture) => onChange({ [key]: key === 'min' ? 0 : null }, gesture) }}
    />
  );
  return (
    <>
      {field('every', 'Moves between', 'Not by moves')}
      <TextField
        label="Chance a gem, %"
        value={makePercent(spawner.share)}
        placeholder="0"
        inputMode="decimal"
        onChange={(text, gesture) => onChange({ share: parsePercent(text) }, gesture)}
      />
      {field('min', 'Fewest on board', '0')}
      {field('max', 'Most on board', 'No limit')}
      {field('total', 'Most in a game', 'No limit')}
    </>
  );
}

/** Watching every source is kept as the default, so that it takes in sources that are added later. */
function Watched({ spawner, sources, onChange }: SpawnerProps & { sources: readonly Position[] }): ReactNode {
  const names = sources.map(makePosition);
  function watch(chosen: readonly string[]): void {
    onChange({ at: chosen.length === names.length ? null : sources.filter((at) => chosen.includes(makePosition(at))) });
  }
  return (
    <Chips
      label="At these sources"
      options={Object.fromEntries(names.map((name) => [name, name]))}
      values={spawner.at?.map(makePosition) ?? names}
      onChange={watch}
    />
  );
}

export function SpawnerSettings({ draft }: { draft: Draft }): ReactNode {
  const desk = useDesk();
  const { spawners, rules } = draft;
  const sources = markedCells(draft, 'sources');
  const set = (next: readonly Spawner[], gesture?: Gesture): void => desk.edit(withSpawners(draft, next), gesture);
  return (
    <>
      {spawners.map((spawner, index) => {
        const name = `Spawner ${index + 1}`;
        const change: SpawnerProps['onChange'] = (changes, gesture) =>
          set(spawners.with(index, { ...spawner, ...changes }), gesture);
        const piece = {
          rules,
          by: 'spawner' as const,
          thing: spawner.piece,
          onChange: (next: string, gesture?: Gesture) => change({ piece: next }, gesture),
        };
        const isIdle = (spawner.at ?? sources).length === 0 || !(spawner.every || spawner.min || spawner.share);
        return (
          <fieldset key={name} className="entry" aria-label={name}>
            <ThingKind label={`${name} gives`} {...piece} />
            <IconButton
              icon="trash"
              label={`Remove spawner ${index + 1}`}
              variant="quiet"
              onClick={() => set(spawners.toSpliced(index, 1))}
            />
            <div className="pair">
              <ThingDetails {...piece} />
              <Timing spawner={spawner} onChange={change} />
            </div>
            <Watched spawner={spawner} sources={sources} onChange={change} />
            {isIdle && (
              <p className="fault">It gives nothing until it has a source, and moves, a chance or a fewest.</p>
            )}
          </fieldset>
        );
      })}
      <Button icon="plus" disabled={spawners.length >= LIMITS.spawners} onClick={() => set([...spawners, NEW_SPAWNER])}>
        Add a spawner
      </Button>
    </>
  );
}
