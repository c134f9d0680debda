import type { Opener, Rules } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Select } from '../../controls/fields.js';
import { blockerOptions, specialOptions } from '../canvas/names.js';
import { ColorSelect } from './choices.js';

const TYPE_NAMES: Record<Opener['type'], string> = {
  collect: 'Gems collected',
  break: 'Layers broken',
  destroy: 'Things destroyed',
  fire: 'Specials or keys',
  defuse: 'Countdowns',
};

interface OpenerProps {
  readonly rules: Rules;
  readonly opener?: Opener | null;
  /** What it means to have none. */
  readonly blank: string;
  readonly onChange: (opener: Opener | null) => void;
}

function openerOfType({ effects }: Rules, type: Opener['type']): Opener {
  if (type === 'collect') return { type, color: 'red' };
  if (type === 'fire') return { type, special: Object.keys(effects).find((name) => effects[name].passive) ?? 'laser' };
  return type === 'defuse' ? { type } : { type, blocker: 'crate' };
}

/** What takes layers from a thing that no match or blast does. */
export function OpenerFields({ rules, opener, blank, onChange }: OpenerProps): ReactNode {
  return (
    <>
      <Select<string>
        label="Opens by"
        value={opener?.type ?? ''}
        options={{ '': blank, ...TYPE_NAMES }}
        onChange={(type) => onChange(type ? openerOfType(rules, type as Opener['type']) : null)}
      />
      {opener && 'color' in opener && (
        <ColorSelect
          label="Of the colour"
          value={opener.color}
          onChange={(color) => color && onChange({ ...opener, color })}
        />
      )}
      {opener && 'blocker' in opener && (
        <Select
          label="Of the blocker"
          value={opener.blocker}
          options={blockerOptions(Object.keys(rules.blockers))}
          onChange={(blocker) => onChange({ ...opener, blocker })}
        />
      )}
      {opener && 'special' in opener && (
        <Select
          label="Of the kind"
          value={opener.special}
          options={specialOptions(rules)}
          onChange={(special) => onChange({ ...opener, special })}
        />
      )}
    </>
  );
}
