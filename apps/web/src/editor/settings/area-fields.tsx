import { type Area, LIMITS, type Rules } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Select, Toggle } from '../../controls/fields.js';
import { optionsOf, specialName } from '../canvas/names.js';
import type { Gesture } from '../draft/history.js';
import { NumberField } from './inputs.js';
import { PictureField } from './picture-field.js';

const MAX_SEEKS = 9;
const MAX_SIDE = 2 * LIMITS.boardSide - 1;
const USUAL_LINES = [1, 3, 5, 7, 9];
// No special's name has a space.
const PARTNER = 'the partner';

interface AreaProps {
  readonly rules: Rules;
  readonly area: Area;
  /** Whether what fires it has a colour, and whether it has a partner to carry. */
  readonly hasColor?: boolean;
  readonly isCombo?: boolean;
  readonly onChange: (area: Area, gesture?: Gesture) => void;
}

/** The cells that a special, a combo or an action hits. */
export function AreaFields({ rules, area, hasColor, isCombo, onChange }: AreaProps): ReactNode {
  function change(changes: Area, gesture?: Gesture): void {
    const next = { ...area, ...changes };
    const kept = Object.entries(next).filter(([key, value]) => value && (key !== 'carries' || next.seeks));
    onChange(Object.fromEntries(kept), gesture);
  }
  const lines = (key: 'rows' | 'columns'): ReactNode => (
    <Select<string>
      label={`Whole ${key}`}
      value={String(area[key] ?? 0)}
      options={{
        0: 'None',
        ...Object.fromEntries([...USUAL_LINES, area[key] ?? 1].map((count) => [count, String(count)])),
      }}
      onChange={(count) => change({ [key]: Number(count) })}
    />
  );
  return (
    <>
      <PictureField
        label="Cells round it"
        picture={area.cells ?? []}
        maxSide={MAX_SIDE}
        onChange={(cells) => change({ cells: cells.length > 0 ? cells : undefined })}
      />
      <div className="pair">
        {lines('rows')}
        {lines('columns')}
        <Select<string>
          label="Every gem of"
          value={area.color ?? ''}
          options={{ '': 'No colour', commonest: 'The commonest', ...(hasColor && { own: 'Its own colour' }) }}
          onChange={(color) => change({ color: (color || undefined) as Area['color'] })}
        />
        <NumberField
          label="Targets it seeks"
          value={area.seeks ?? null}
          max={MAX_SEEKS}
          onChange={(seeks, gesture) => change({ seeks }, gesture)}
          blank={{ text: 'None', onChange: (gesture) => change({ seeks: undefined }, gesture) }}
        />
        {area.seeks && (
          <Select<string>
            label="Carries to each"
            value={area.carries === true ? PARTNER : area.carries || ''}
            options={{
              '': 'Nothing',
              ...(isCombo && { [PARTNER]: 'Its partner' }),
              ...optionsOf(Object.keys(rules.effects), specialName),
            }}
            onChange={(load) => change({ carries: load === PARTNER || load })}
          />
        )}
      </div>
      <Toggle label="Hits the whole board" checked={area.board ?? false} onChange={(board) => change({ board })} />
    </>
  );
}
