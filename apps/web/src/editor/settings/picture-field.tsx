import { type CSSProperties, type ReactNode, useState } from 'react';
import { Button } from '../../controls/button.js';
import { centred, toggled, trimmed } from './pictures.js';

const USUAL_SIDE = 5;

interface PictureProps {
  readonly label: string;
  readonly picture: readonly string[];
  /** An area's picture lies round its centre, and can grow to this side. A shape's has no centre. */
  readonly maxSide?: number;
  readonly onChange: (picture: string[]) => void;
}

function placeName(down: number, right: number): string {
  const parts = [
    down && `${Math.abs(down)} ${down < 0 ? 'up' : 'down'}`,
    right && `${Math.abs(right)} ${right < 0 ? 'left' : 'right'}`,
  ];
  return parts.filter(Boolean).join(', ') || 'centre';
}

/** A picture of `#` and `.`, as a grid of boxes to tick. */
export function PictureField({ label, picture, maxSide, onChange }: PictureProps): ReactNode {
  const [wanted, setWanted] = useState(USUAL_SIDE);
  const side = Math.max(wanted, picture.length, picture[0]?.length ?? 0);
  const shown = maxSide
    ? centred(picture, side)
    : Array.from({ length: side }, (_, row) => (picture[row] ?? '').padEnd(side, '.'));
  const middle = (side - 1) / 2;
  return (
    <fieldset className="field picture">
      <legend>{label}</legend>
      <div style={{ '--side': side } as CSSProperties}>
        {shown.flatMap((line, row) =>
          [...line].map((mark, column) => {
            const name = maxSide ? placeName(row - middle, column - middle) : `row ${row + 1}, column ${column + 1}`;
            return (
              <input
                key={name}
                type="checkbox"
                aria-label={name}
                checked={mark === '#'}
                onChange={() => onChange(trimmed(toggled(shown, row, column), Boolean(maxSide)))}
              />
            );
          }),
        )}
      </div>
      {maxSide && side < maxSide && (
        <Button variant="quiet" onClick={() => setWanted(side + 2)}>
          Wider
        </Button>
      )}
    </fieldset>
  );
}
