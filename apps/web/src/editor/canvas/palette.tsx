import type { ReactNode } from 'react';
import { TileArt } from '../../art/art.js';
import { Button } from '../../controls/button.js';
import { Toggle } from '../../controls/fields.js';
import { desk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import { type Brush, cellAt, paint, positionsOf } from '../draft/paint.js';
import { Stepper } from '../settings/inputs.js';
import { chosenTool, MAX_LAYERS, type ToolChoice, toolChoice$, toolsFor } from './tools.js';

interface PaletteProps {
  readonly draft: Draft;
  readonly choice: ToolChoice;
}

function BrushArt({ brush }: { brush: Brush }): ReactNode {
  if (brush.kind === 'jelly') return <TileArt tile={{ kind: 'empty' }} jelly={brush.layers} />;
  if (brush.kind === 'lock') return <TileArt tile={{ kind: 'empty' }} locked />;
  if (brush.kind === 'hole' || brush.kind === 'empty') return <span className={`art bare-${brush.kind}`} />;
  return <TileArt tile={brush} />;
}

/** Holes are spared, so that filling keeps the board's outline. */
function fill(draft: Draft, brush: Brush): Draft {
  const cells = positionsOf(draft).flat();
  return paint(
    draft,
    brush,
    cells.filter((at) => cellAt(draft, at).tile.kind !== 'hole'),
  );
}

export function Palette({ draft, choice }: PaletteProps): ReactNode {
  const choose = (changes: Partial<ToolChoice>): void => toolChoice$.next({ ...choice, ...changes });
  const chosen = chosenTool(draft.rules.effects, choice);
  return (
    <section className="card stack palette" aria-label="Brushes">
      <fieldset>
        <legend>
          <span className="muted">Brush</span> <strong>{chosen.label}</strong>
        </legend>
        <div className="swatches">
          {toolsFor(draft.rules.effects, choice).map(({ id, label, brush }) => (
            <label key={id} className="swatch" title={label}>
              <input
                type="radio"
                name="brush"
                aria-label={label}
                checked={id === chosen.id}
                onChange={() => choose({ tool: id, color: brush.kind === 'gem' ? brush.color : choice.color })}
              />
              <BrushArt brush={brush} />
            </label>
          ))}
        </div>
      </fieldset>
      <div className="brush-options">
        <Toggle label="Mirror" checked={choice.mirror} onChange={(mirror) => choose({ mirror })} />
        <Button onClick={() => desk.edit((current) => fill(current, chosen.brush))}>Fill board</Button>
        {'layers' in chosen.brush && (
          <Stepper label="Layers" value={choice.layers} max={MAX_LAYERS} onChange={(layers) => choose({ layers })} />
        )}
      </div>
    </section>
  );
}
