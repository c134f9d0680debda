import { type BlockerRow, COLORS, type Color, type Layered, type Place, type Rules, type Tile } from '@gemfall/core';
import { BehaviorSubject } from 'rxjs';
import { capitalised } from '../../board/describe.js';
import { usualGroup } from '../draft/groups.js';
import type { Brush } from '../draft/paint.js';
import { specialTile } from '../draft/tables.js';
import { blockerName, specialName, tileName } from './names.js';

export interface ToolChoice {
  readonly tool: string;
  /** For specials and countdowns: the last gem picked, or null for a random colour. */
  readonly color: Color | null;
  readonly layers: number;
  readonly countdown: number;
  /** The rows for which the designer has said whether to draw a group. */
  readonly joined: ReadonlyMap<string, boolean>;
  readonly mirror: boolean;
  readonly showsFlow: boolean;
}

/** What joins two places. */
export type Link =
  | { readonly kind: 'portal' }
  | { readonly kind: 'wall'; readonly edge?: Layered }
  | { readonly kind: 'group'; readonly name: string }
  | { readonly kind: 'belt' };

export interface Tool {
  readonly id: string;
  readonly label: string;
  readonly brush: Brush | Link;
  /** The choices that bear on it. */
  readonly takes: readonly ('color' | 'layers' | 'countdown' | 'joined')[];
  /** The row of the blocker table that it draws. */
  readonly row?: string;
  readonly help?: string;
}

/** Kept outside React, so that the brush is still in hand after a trial game. */
export const toolChoice$ = new BehaviorSubject<ToolChoice>({
  tool: 'red',
  color: null,
  layers: 1,
  countdown: 9,
  joined: new Map(),
  mirror: false,
  showsFlow: false,
});

export const choose = (changes: Partial<ToolChoice>): void => toolChoice$.next({ ...toolChoice$.value, ...changes });

export const MAX_LAYERS = 9;
export const MAX_COUNTDOWN = 99;

export const isLink = (brush: Tool['brush']): brush is Link =>
  brush.kind === 'portal' || brush.kind === 'wall' || brush.kind === 'group' || brush.kind === 'belt';

export const countdownTile = (countdown: number, color: Color | null): Tile =>
  color ? { kind: 'gem', color, countdown } : { kind: 'random', countdown };

const tool = (id: string, label: string, brush: Tool['brush'], ...takes: Tool['takes']): Tool => ({
  id,
  label: capitalised(label),
  brush,
  takes,
});

const WALL_HELP = 'Drag along the lines between cells, or pick one line.';
const GROUP_HELP = 'Drag from corner to corner, or pick one and then the other. Its layers are under Blockers.';

const FLOW_TOOLS: readonly Tool[] = [
  {
    ...tool('portal', 'portal', { kind: 'portal' }),
    help: 'Drag from the way in to the way out, or pick one and then the other.',
  },
  { ...tool('wall', 'wall', { kind: 'wall' }), help: WALL_HELP },
  {
    ...tool('belt', 'belt', { kind: 'belt' }),
    help: 'Drag the way it runs, or pick its cells in order and the last one twice.',
  },
  {
    ...tool('sources', 'source', { kind: 'sources', on: true }),
    help: 'New pieces enter here. Spawners are under Refill.',
  },
  { ...tool('exits', 'exit', { kind: 'exits', on: true }), help: 'Acorns leave the board here.' },
  {
    ...tool('unlink', 'eraser', { kind: 'unlink' }),
    help: 'Takes portals, walls, edges, belts and groups off a cell.',
  },
];

const canBeGroup = ({ place, endless }: BlockerRow): boolean => (place === 'fixed' || place === 'cover') && !endless;

/** Layers mean nothing to a blocker that nothing wears down. */
function blockerTool(name: string, row: BlockerRow, choice: ToolChoice): Tool {
  const [id, label] = [`blocker ${name}`, blockerName({ name, layers: 1 })];
  const joins = canBeGroup(row) ? (['joined'] as const) : [];
  if (canBeGroup(row) && (choice.joined.get(name) ?? usualGroup(name)))
    return { ...tool(id, label, { kind: 'group', name }, ...joins), help: GROUP_HELP, row: name };
  const hasLayers = !row.endless && (row.hitBy.length > 0 || row.opensBy !== undefined);
  const layers = hasLayers ? choice.layers : 1;
  const takes = hasLayers ? (['layers', ...joins] as const) : joins;
  if (row.place === 'edge')
    return { ...tool(id, label, { kind: 'wall', edge: { name, layers } }, ...takes), help: WALL_HELP, row: name };
  const isOver = row.place === 'cover' || row.place === 'coat';
  return {
    ...tool(id, label, isOver ? { kind: 'cover', name, layers } : { kind: 'blocker', blocker: name, layers }, ...takes),
    row: name,
  };
}

const blockerTools = ({ blockers }: Rules, choice: ToolChoice, ...places: Place[]): Tool[] =>
  Object.entries(blockers).flatMap(([name, row]) => (places.includes(row.place) ? blockerTool(name, row, choice) : []));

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
        const made = tool(`special ${special}`, specialName(special), specialTile(rules, special, color));
        return special === 'rainbow' || rules.effects[special].colorless ? made : { ...made, takes: ['color'] };
      }),
      tool('countdown', 'countdown', countdownTile(countdown, color), 'color', 'countdown'),
    ],
    Blockers: blockerTools(rules, choice, 'fixed', 'loose'),
    Layers: [
      ...blockerTools(rules, choice, 'cover', 'coat'),
      tool('jelly', 'jelly', { kind: 'jelly', layers }, 'layers'),
      tool('paint', 'paint', { kind: 'paint', on: true }),
    ],
    Flow: [...FLOW_TOOLS, ...blockerTools(rules, choice, 'edge')],
  };
}

/** Falls back to the first tool when the chosen one came from another draft's tables. */
export function chosenTool(rules: Rules, choice: ToolChoice): Tool {
  const tools = Object.values(toolsFor(rules, choice)).flat();
  return tools.find(({ id }) => id === choice.tool) ?? tools[0];
}
