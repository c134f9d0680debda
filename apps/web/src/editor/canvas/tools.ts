import { COLORS, type Color, type Rules, type Tile } from '@gemfall/core';
import { BehaviorSubject } from 'rxjs';
import type { Brush } from '../draft/paint.js';
import { blockerName, capitalised, specialName, tileName } from './names.js';

export interface ToolChoice {
  readonly tool: string;
  /** For specials and countdowns: the last gem picked, or null for a random colour. */
  readonly color: Color | null;
  readonly layers: number;
  readonly countdown: number;
  readonly mirror: boolean;
  readonly showsFlow: boolean;
}

/** What joins two places. */
export type Link = { readonly kind: 'portal' } | { readonly kind: 'wall' } | { readonly kind: 'belt' };

export interface Tool {
  readonly id: string;
  readonly label: string;
  readonly brush: Brush | Link;
  /** The choices that bear on it. */
  readonly takes: readonly ('color' | 'layers' | 'countdown')[];
  readonly help?: string;
}

/** Kept outside React, so that the brush is still in hand after a trial game. */
export const toolChoice$ = new BehaviorSubject<ToolChoice>({
  tool: 'red',
  color: null,
  layers: 1,
  countdown: 9,
  mirror: false,
  showsFlow: false,
});

export const choose = (changes: Partial<ToolChoice>): void => toolChoice$.next({ ...toolChoice$.value, ...changes });

export const MAX_LAYERS = 9;
export const MAX_COUNTDOWN = 99;

export const isLink = (brush: Tool['brush']): brush is Link =>
  brush.kind === 'portal' || brush.kind === 'wall' || brush.kind === 'belt';

export function specialTile(special: string, color: Color | null): Tile {
  if (special === 'rainbow') return { kind: 'special', special, color: null };
  return color ? { kind: 'special', special, color } : { kind: 'random', special };
}

export const countdownTile = (countdown: number, color: Color | null): Tile =>
  color ? { kind: 'gem', color, countdown } : { kind: 'random', countdown };

const tool = (id: string, label: string, brush: Tool['brush'], ...takes: Tool['takes']): Tool => ({
  id,
  label: capitalised(label),
  brush,
  takes,
});

const FLOW_TOOLS: readonly Tool[] = [
  {
    ...tool('portal', 'portal', { kind: 'portal' }),
    help: 'Drag from the way in to the way out, or pick one and then the other.',
  },
  { ...tool('wall', 'wall', { kind: 'wall' }), help: 'Drag along the lines between cells, or pick one line.' },
  {
    ...tool('belt', 'belt', { kind: 'belt' }),
    help: 'Drag the way it runs, or pick its cells in order and the last one twice.',
  },
  {
    ...tool('sources', 'source', { kind: 'sources', on: true }),
    help: 'New pieces enter here. Spawners are under Refill.',
  },
  { ...tool('exits', 'exit', { kind: 'exits', on: true }), help: 'Acorns leave the board here.' },
  { ...tool('unlink', 'eraser', { kind: 'unlink' }), help: 'Takes portals, walls and belts off a cell.' },
];

/** Layers mean nothing to a blocker that nothing hits. */
function blockerTools({ blockers }: Rules, choice: ToolChoice, areCovers: boolean): Tool[] {
  return Object.entries(blockers)
    .filter(([, { place }]) => (place === 'cover') === areCovers)
    .map(([name, { hitBy }]) => {
      const layers = hitBy.length > 0 ? choice.layers : 1;
      const brush: Brush = areCovers ? { kind: 'cover', name, layers } : { kind: 'blocker', blocker: name, layers };
      const made = tool(`blocker ${name}`, blockerName({ name, layers: 1 }), brush);
      return hitBy.length > 0 ? { ...made, takes: ['layers'] } : made;
    });
}

/** Every brush, under its heading. Specials and blockers come from the level's own tables. */
export function toolsFor(rules: Rules, choice: ToolChoice): Record<string, readonly Tool[]> {
  const { color, layers, countdown } = choice;
  return {
    Cells: [
      ...COLORS.map((gem) => tool(gem, `${gem} gem`, { kind: 'gem', color: gem })),
      tool('random', 'random gem', { kind: 'random' }),
      tool('ingredient', tileName({ kind: 'ingredient' }), { kind: 'ingredient' }),
      tool('empty', 'empty cell', { kind: 'empty' }),
      tool('hole', 'hole', { kind: 'hole' }),
    ],
    Specials: [
      ...Object.keys(rules.effects).map((special): Tool => {
        const made = tool(`special ${special}`, specialName(special), specialTile(special, color));
        return special === 'rainbow' ? made : { ...made, takes: ['color'] };
      }),
      tool('countdown', 'countdown', countdownTile(countdown, color), 'color', 'countdown'),
    ],
    Blockers: blockerTools(rules, choice, false),
    Layers: [
      ...blockerTools(rules, choice, true),
      tool('jelly', 'jelly', { kind: 'jelly', layers }, 'layers'),
      tool('paint', 'paint', { kind: 'paint', on: true }),
    ],
    Flow: FLOW_TOOLS,
  };
}

/** Falls back to the first tool when the chosen one came from another draft's tables. */
export function chosenTool(rules: Rules, choice: ToolChoice): Tool {
  const tools = Object.values(toolsFor(rules, choice)).flat();
  return tools.find(({ id }) => id === choice.tool) ?? tools[0];
}
