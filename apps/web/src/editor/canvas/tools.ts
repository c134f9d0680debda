import { COLORS, type Color, type Specials } from '@gemfall/core';
import { BehaviorSubject } from 'rxjs';
import type { Brush } from '../draft/paint.js';
import { capitalised, tileName } from './names.js';

export interface ToolChoice {
  readonly tool: string;
  /** The last gem colour picked, which specials take. */
  readonly color: Color;
  /** For crates and jelly. */
  readonly layers: number;
  readonly mirror: boolean;
}

export interface Tool {
  readonly id: string;
  readonly label: string;
  readonly brush: Brush;
}

/** Kept outside React, so that the brush is still in hand after a trial game. */
export const toolChoice$ = new BehaviorSubject<ToolChoice>({ tool: 'red', color: 'red', layers: 1, mirror: false });

export const MAX_LAYERS = 9;

/** Every brush, including one for each special that the level defines itself. */
export function toolsFor(specials: Specials, { color, layers }: ToolChoice): Tool[] {
  const tool = (label: string, brush: Brush, id: string = brush.kind): Tool => ({
    id,
    label: capitalised(label),
    brush,
  });
  return [
    ...COLORS.map((gem) => tool(`${gem} gem`, { kind: 'gem', color: gem }, gem)),
    ...Object.keys(specials).map((special) =>
      tool(
        tileName({ kind: 'special', special, color: null }),
        { kind: 'special', special, color: special === 'rainbow' ? null : color },
        `special ${special}`,
      ),
    ),
    tool('ingredient', { kind: 'ingredient' }),
    tool('crate', { kind: 'crate', layers }),
    tool('stone', { kind: 'stone' }),
    tool('jelly', { kind: 'jelly', layers }),
    tool('lock', { kind: 'lock', on: true }),
    tool('random gem', { kind: 'random' }),
    tool('empty cell', { kind: 'empty' }),
    tool('hole', { kind: 'hole' }),
  ];
}

/** Falls back to the first tool when the chosen one was another draft's own special. */
export function chosenTool(specials: Specials, choice: ToolChoice): Tool {
  const tools = toolsFor(specials, choice);
  return tools.find(({ id }) => id === choice.tool) ?? tools[0];
}
