import { COLORS, LIMITS, makePosition } from '@gemfall/core';
import type { ReactNode } from 'react';
import { TileArt } from '../../art/art.js';
import { Toggle } from '../../controls/fields.js';
import { withQueue, withRefill } from '../draft/changes.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import { NumberField, TextField } from './inputs.js';
import { SpawnerSettings } from './spawner-settings.js';
import { withWeight } from './typed-values.js';

function ColorWeights({ draft }: { draft: Draft }): ReactNode {
  const desk = useDesk();
  return (
    <fieldset className="field weights">
      <legend>How often each colour is drawn (0 for never)</legend>
      <div>
        {COLORS.map((color, index) => (
          <div key={color} data-unused={draft.colors[index] === 0}>
            <TileArt tile={{ kind: 'gem', color }} />
            <TextField
              label={`Weight of ${color}`}
              value={String(draft.colors[index])}
              inputMode="decimal"
              onChange={(text, gesture) => desk.edit(withWeight(draft, index, text), gesture)}
            />
          </div>
        ))}
      </div>
    </fieldset>
  );
}

function Queues({ draft }: { draft: Draft }): ReactNode {
  const desk = useDesk();
  return (
    <>
      <p className="muted">Write each column’s pieces in the order they enter, such as R G B+ I Y(9).</p>
      <div className="pair">
        {draft.refill.queues.map((cells, column) => {
          const label = `Column ${makePosition({ row: 0, column })[0]}`;
          return (
            <TextField
              key={label}
              label={label}
              value={cells.join(' ')}
              spellCheck={false}
              onChange={(text, gesture) => desk.edit(withQueue(draft, column, text), gesture)}
            />
          );
        })}
        <NumberField
          label="Pieces shown"
          value={draft.refill.visible}
          max={LIMITS.queueLength}
          onChange={(visible, gesture) => desk.edit(withRefill(draft, { visible }), gesture)}
        />
      </div>
    </>
  );
}

export function RefillSettings({ draft }: { draft: Draft }): ReactNode {
  const desk = useDesk();
  const { source } = draft.refill;
  const hasQueues = draft.refill.queues.length > 0;
  const emptyQueues = { queues: draft.board[0].map(() => []), visible: 1 };
  return (
    <>
      <ColorWeights draft={draft} />
      {typeof source === 'object' ? (
        <p className="muted">New gems come from the plugin source “{source.name}”.</p>
      ) : (
        <>
          <Toggle
            label="Refill with random gems"
            checked={source === 'random'}
            onChange={(on) => desk.edit(withRefill(draft, { source: on ? 'random' : 'none' }))}
          />
          <Toggle
            label="Drop queued pieces first"
            checked={hasQueues}
            onChange={(on) => desk.edit(withRefill(draft, on ? emptyQueues : { queues: [], visible: 0 }))}
          />
        </>
      )}
      {hasQueues && <Queues draft={draft} />}
      <SpawnerSettings draft={draft} />
    </>
  );
}
