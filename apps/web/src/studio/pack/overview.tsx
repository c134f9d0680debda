import type { ReactNode } from 'react';
import type { Pack } from './pack.js';

interface OverviewProps {
  readonly pack: Pack;
  readonly files: readonly string[];
  /** The stretch that the curve above shows. */
  readonly first: number;
  readonly count: number;
  /** The first level whose card is in view. */
  readonly place: number;
  readonly onGo: (index: number) => void;
}

/** The whole of a pack that is too long for the curve, as a strip to move along. */
export function Overview({ pack, files, first, count, place, onGo }: OverviewProps): ReactNode {
  const dots = files.map((file, index) => {
    const figure = pack.readings.get(file)?.figure;
    return figure ? `M${index + 0.5} ${(1 - figure.winRate).toFixed(2)}h0` : '';
  });
  return (
    <div className="overview">
      <svg viewBox={`0 -0.1 ${files.length} 1.2`} preserveAspectRatio="none" aria-hidden="true">
        <rect x={first} y={-0.1} width={count} height={1.2} />
        <path d={dots.join('')} />
      </svg>
      <input
        type="range"
        aria-label="Place in the pack"
        min={1}
        max={files.length}
        defaultValue={place + 1}
        onChange={({ target }) => onGo(target.valueAsNumber - 1)}
      />
    </div>
  );
}
