import './boosters.css';
import type { ReactNode } from 'react';
import { Art, art } from '../art/art.js';
import { Icon } from '../controls/icon.js';
import type { BoosterName } from './boosters.js';

export function BoosterArt({ name }: { name: BoosterName }): ReactNode {
  return (
    <span className="booster-art" data-name={name} aria-hidden="true">
      {name === 'hammer' && <Art pictures={art.part('hammer')} />}
      {name === 'rainbow' && <Art pictures={art.goal({ type: 'fire', special: 'rainbow' })} />}
      {(name === 'swap' || name === 'shuffle') && <Icon name={name} />}
      {name === 'moves' && '+5'}
    </span>
  );
}

/** How many are left. Free ones show nothing. */
export function Stock({ count }: { count: number }): ReactNode {
  return count === Infinity ? null : <span className="stock">{count}</span>;
}
