import type { ReactNode } from 'react';
import { Icon } from '../controls/icon.js';

export function HalfPlayed(): ReactNode {
  return (
    <span className="half-played" role="img" aria-label="half played" title="Half played">
      <Icon name="pause" />
    </span>
  );
}
