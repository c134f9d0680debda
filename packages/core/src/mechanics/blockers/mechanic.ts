import { encodeBlocker } from '../../compile/codes.js';
import type { Plan } from '../../compile/plan.js';
import { bitsToHold, Layer, type Tables } from '../../compile/tables.js';
import { Plane } from '../../engine/state.js';
import { Feature, Setting, Way } from '../../engine/tables.js';
import { COLORS } from '../../level/tile.js';
import { hasFeature, type Mechanic } from '../mechanic.js';

const WAYS = { run: Way.Run, beside: Way.Beside, blast: Way.Blast };

/** Gives each row in use a plane. The rows of one place share the planes that count their further layers. */
function layOutRows(tables: Tables, { level, blockers }: Plan): void {
  const table = level.rules.blockers;
  for (const place of ['loose', 'fixed', 'cover'] as const) {
    const present = blockers.filter(({ name }) => table[name].place === place);
    if (present.length === 0) continue;
    const layer = place === 'loose' ? Layer.Loose : Layer.Content;
    const layerPlanes = bitsToHold(Math.max(...present.map(({ layers }) => layers)) - 1);
    const layersAt = tables.takePlanes(layerPlanes, layer, place === 'loose');
    for (const name of Object.keys(table).filter((each) => present.some((blocker) => blocker.name === each)))
      tables.rows.push({ name, place, plane: tables.takePlanes(1, layer), layersAt, layerPlanes });
    if (place === 'cover') tables.set(Setting.Covered, tables.takePlanes(1, layer));
  }
}

export const blockers: Mechanic = {
  guarantees: {
    isLocal: true,
    mirrors: true,
    addsNoColor: true,
    clearsOnlyRuns: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: hasFeature(Feature.Blockers),
};

export function installBlockers(tables: Tables, plan: Plan): void {
  if (plan.blockers.length === 0) return;
  layOutRows(tables, plan);
  const records = tables.rows.map(({ name, place, plane, layersAt, layerPlanes }, number) => {
    const { hitBy, color, stopsLasers = false, spreads } = plan.level.rules.blockers[name];
    const ways = hitBy.reduce((set, way) => set | WAYS[way], 0);
    const grown = tables.rows.findIndex((row) => row.name === spreads);
    const code = encodeBlocker(tables, { name, layers: 1 });
    const colorIndex = color ? COLORS.indexOf(color) : -1;
    return [plane, layersAt, layerPlanes, ways, place === 'cover', colorIndex, stopsLasers, grown, code, number];
  });
  tables.addList(Setting.Rows, records);
  tables.enable(Feature.Blockers);
  tables.enable(Feature.RainbowHitsBeside, plan.level.rules.rainbowHitsBeside);
}

/** Covers that hide the colour under them, which comes to the board when they go. */
export const veils: Mechanic = {
  guarantees: {
    isLocal: true,
    mirrors: true,
    addsNoColor: false,
    clearsOnlyRuns: false,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ tables }) => tables.get(Setting.Veiled) !== Plane.Blank,
};

export function installVeils(tables: Tables, { level, blockers }: Plan): void {
  if (!blockers.some(({ name }) => level.rules.blockers[name].hides)) return;
  tables.set(Setting.Veiled, tables.takePlanes(1, Layer.Content));
}
