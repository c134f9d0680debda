import { encodeBlocker } from '../../compile/codes.js';
import type { Plan } from '../../compile/plan.js';
import { bitsToHold, type Fields, Layer, type Tables } from '../../compile/tables.js';
import { Feature, Setting } from '../../engine/tables.js';
import { COLORS } from '../../level/tile.js';
import { Row, Way } from './record.js';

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

export function installBlockers(tables: Tables, plan: Plan): void {
  if (plan.blockers.length === 0) return;
  layOutRows(tables, plan);
  const records = tables.rows.map(({ name, place, plane, layersAt, layerPlanes }, number): Fields<Row, Row.Size> => {
    const { hitBy, color, stopsLasers = false, spreads } = plan.level.rules.blockers[name];
    return {
      [Row.Plane]: plane,
      [Row.Layers]: layersAt,
      [Row.LayerPlanes]: layerPlanes,
      [Row.HitBy]: hitBy.reduce((set, way) => set | WAYS[way], 0),
      [Row.IsCover]: place === 'cover',
      [Row.Color]: color ? COLORS.indexOf(color) : -1,
      [Row.StopsLasers]: stopsLasers,
      [Row.Spreads]: tables.rows.findIndex((row) => row.name === spreads),
      [Row.Code]: encodeBlocker(tables, { name, layers: 1 }),
      [Row.Number]: number,
    };
  });
  tables.addList(Setting.Rows, records);
  tables.enable(Feature.Blockers);
  tables.enable(Feature.RainbowHitsBeside, plan.level.rules.rainbowHitsBeside);
}

export function installVeils(tables: Tables, { level, blockers }: Plan): void {
  if (!blockers.some(({ name }) => level.rules.blockers[name].hides)) return;
  tables.set(Setting.Veiled, tables.takePlanes(1, Layer.Content));
}
