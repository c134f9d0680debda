import type { Picture, Art as Pictures } from '@gemfall/board';
import type { ReactNode } from 'react';
import { Art } from '../../art/art.js';
import { Button } from '../../controls/button.js';
import { Toggle } from '../../controls/fields.js';
import { Icon } from '../../controls/icon.js';
import { BARE_CELL, isCell, positionsOf } from '../draft/cells.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import { fitSpawners } from '../draft/fittings.js';
import { type Brush, paint, paintCell } from '../draft/paint.js';
import { CatalogueButton } from '../settings/catalogue-dialog.js';
import { ColorSelect } from '../settings/choices.js';
import { NumberField, Stepper } from '../settings/inputs.js';
import { artOf, cellPictures } from './drawing.js';
import {
  choose,
  chosenTool,
  isLink,
  MAX_COUNTDOWN,
  MAX_LAYERS,
  type Tool,
  type ToolChoice,
  toolsFor,
} from './tools.js';

interface PaletteProps {
  readonly draft: Draft;
  readonly choice: ToolChoice;
}

function brushPictures(art: Pictures, brush: Tool['brush']): Picture[] {
  switch (brush.kind) {
    case 'portal':
      return art.part('portalIn');
    case 'wall':
      return brush.edge ? art.blocker(brush.edge) : art.part('wall');
    case 'group':
      return art.blocker({ name: brush.name, layers: 1 });
    case 'belt':
      return [...art.part('belt'), ...art.part('beltArrow')];
    case 'sources':
      return art.part('source');
    case 'exits':
      return art.part('exit');
    case 'random':
      // The mark on a random gem is too small to tell at this size.
      return brush.special ? art.goal({ type: 'fire', special: brush.special }) : art.tile(brush);
    default:
      return cellPictures(art, paintCell({ ...BARE_CELL, tile: { kind: 'empty' } }, brush));
  }
}

/** Holes are spared, so that filling keeps the board's outline. */
function fill(draft: Draft, brush: Brush): Draft {
  const cells = positionsOf(draft).flat();
  return paint(
    draft,
    brush,
    cells.filter((at) => isCell(draft, at)),
  );
}

function WholeBoardButton({ draft, brush }: { draft: Draft; brush: Tool['brush'] }): ReactNode {
  const desk = useDesk();
  const { kind } = brush;
  if (isLink(brush)) return null;
  if (kind === 'sources' || kind === 'exits')
    return (
      <Button disabled={draft[kind] === null} onClick={() => desk.edit(fitSpawners({ ...draft, [kind]: null }))}>
        Default {kind}
      </Button>
    );
  return (
    <Button onClick={() => desk.edit((current) => fill(current, brush))}>
      {kind === 'unlink' ? 'Erase all' : 'Fill board'}
    </Button>
  );
}

function BrushOptions({ draft, choice, tool }: PaletteProps & { tool: Tool }): ReactNode {
  const { brush, takes, help } = tool;
  return (
    <div className="brush-options">
      {help && <p className="muted">{help}</p>}
      {takes.includes('color') && (
        <ColorSelect label="Brush colour" blank="Random" value={choice.color} onChange={(color) => choose({ color })} />
      )}
      {takes.includes('countdown') && (
        <NumberField
          label="Moves on it"
          value={choice.countdown}
          min={1}
          max={MAX_COUNTDOWN}
          onChange={(countdown) => choose({ countdown })}
          onTakeBack={(text) => choose({ countdown: Number(text) })}
        />
      )}
      {takes.includes('layers') && (
        <Stepper label="Layers" value={choice.layers} max={MAX_LAYERS} onChange={(layers) => choose({ layers })} />
      )}
      <WholeBoardButton draft={draft} brush={brush} />
      <div className="switches">
        {takes.includes('joined') && (
          <Toggle
            label="As a group"
            checked={brush.kind === 'group'}
            onChange={(on) => choose({ joined: new Map(choice.joined).set(tool.row as string, on) })}
          />
        )}
        {brush.kind !== 'portal' && brush.kind !== 'belt' && (
          <Toggle label="Mirror" checked={choice.mirror} onChange={(mirror) => choose({ mirror })} />
        )}
        <Toggle label="Show flow" checked={choice.showsFlow} onChange={(showsFlow) => choose({ showsFlow })} />
      </div>
    </div>
  );
}

export function Palette({ draft, choice }: PaletteProps): ReactNode {
  const art = artOf(draft);
  const chosen = chosenTool(draft.rules, choice);

  function take({ id, brush }: Tool): void {
    if (id === 'random') choose({ tool: id, color: null });
    else choose({ tool: id, color: brush.kind === 'gem' ? brush.color : choice.color });
  }

  return (
    <section className="card stack palette" aria-label="Brushes">
      <fieldset>
        <legend>
          <span className="muted">Brush</span> <strong>{chosen.label}</strong>
        </legend>
        <div className="swatches">
          {Object.entries(toolsFor(draft.rules, choice)).map(([heading, tools]) => [
            <span key={heading} className="muted heading">
              {heading}
            </span>,
            ...tools.map((tool) => (
              <label key={tool.id} className="swatch" title={tool.label} data-brush={tool.brush.kind}>
                <input
                  type="radio"
                  name="brush"
                  aria-label={tool.label}
                  checked={tool.id === chosen.id}
                  onChange={() => take(tool)}
                />
                {tool.brush.kind === 'unlink' ? (
                  <Icon name="trash" />
                ) : (
                  <Art pictures={brushPictures(art, tool.brush)} />
                )}
              </label>
            )),
          ])}
        </div>
      </fieldset>
      <CatalogueButton draft={draft} />
      <BrushOptions draft={draft} choice={choice} tool={chosen} />
    </section>
  );
}
