import { encodeBlocker } from '../../compile/codes.js';
import type { Plan } from '../../compile/plan.js';
import type { Fields, RowLayout, Tables } from '../../compile/tables.js';
import { Size } from '../../engine/scratch.js';
import { Plane } from '../../engine/state.js';
import { Feature, Setting } from '../../engine/tables.js';
import { COLORS } from '../../rules/colors.js';
import { groupsOfRow, installGroups } from '../groups/mechanic.js';
import { Group } from '../groups/record.js';
import { counterFor } from '../openers/mechanic.js';
import { isStacked, layOutRows } from './layout.js';
import { Place, Row, Way } from './record.js';

const WAYS = { run: Way.Run, beside: Way.Beside, blast: Way.Blast };
const PLACES = { loose: Place.Loose, fixed: Place.Fixed, coat: Place.Coat, cover: Place.Cover, edge: Place.EdgeRight };

type RowFields = Fields<Row, Row.Size>;

function fieldsOf(tables: Tables, plan: Plan, layout: RowLayout, number: number): RowFields {
  const { name, place, plane, layersAt, layerPlanes, placePlane } = layout;
  const row = plan.level.rules.blockers[name];
  const { hitBy, color, opensBy, endless = false } = row;
  const groups = groupsOfRow(tables, plan.level, name);
  return {
    [Row.Plane]: plane,
    [Row.Layers]: layersAt,
    [Row.LayerPlanes]: layerPlanes,
    [Row.Place]: PLACES[place],
    [Row.PlacePlane]: placePlane,
    [Row.CoversOver]: PLACES[place] < Place.Cover ? tables.get(Setting.Covered) : Plane.Blank,
    [Row.CoatsOver]: place === 'loose' ? tables.get(Setting.Coated) : Plane.Blank,
    [Row.IsStacked]: place === 'cover' && isStacked(plan),
    [Row.HitBy]: hitBy.reduce((set, way) => set | WAYS[way], 0),
    [Row.Color]: color ? COLORS.indexOf(color) : -1,
    [Row.StopsLasers]: row.stopsLasers ?? false,
    [Row.Hides]: row.hides ?? false,
    [Row.IsEndless]: endless,
    [Row.IsLasting]: endless || (hitBy.length === 0 && !opensBy),
    [Row.Spreads]: tables.rows.findIndex((other) => other.name === row.spreads),
    [Row.Code]: encodeBlocker(tables, { name, layers: 1 }),
    [Row.Number]: number,
    [Row.Subject]: 0,
    [Row.Groups]: groups[0]?.record ?? 0,
    [Row.GroupsEnd]: groups.length === 0 ? 0 : groups[0].record + groups.length * Group.Size,
    [Row.Counter]: counterFor(tables, opensBy),
    [Row.HasCounters]: !!opensBy || groups.some(({ index }) => plan.level.groups[index].opensBy),
    [Row.Actor]: row.onHit || row.onBreak ? tables.actors.indexOf(name) : -1,
  };
}

/** The second record of an edge's row. */
function lyingBelow(fields: RowFields, { plane, layersAt, layerPlanes, placePlane }: RowLayout): RowFields {
  return {
    ...fields,
    [Row.Plane]: plane + 1,
    [Row.Layers]: layersAt + layerPlanes,
    [Row.Place]: Place.EdgeBelow,
    [Row.PlacePlane]: placePlane + 1,
  };
}

/** For goals that name a row which the level never holds. */
function addAbsentRow(tables: Tables): void {
  const blank = { [Row.Plane]: Plane.Blank, [Row.CoversOver]: Plane.Blank, [Row.CoatsOver]: Plane.Blank };
  tables.absentRow = tables.addRecord({ ...new Array(Row.Size).fill(0), ...blank, [Row.Number]: Size.Rows - 1 });
}

export function installBlockers(tables: Tables, plan: Plan): void {
  layOutRows(tables, plan);
  installGroups(tables, plan);
  addAbsentRow(tables);
  const records = tables.rows.map((layout, number) => fieldsOf(tables, plan, layout, number));
  const countBefore = (place: Place): number => tables.rows.filter((row) => PLACES[row.place] < place).length;
  tables.set(Setting.Rows, tables.nextRecord);
  tables.set(Setting.Coverings, tables.nextRecord + Row.Size * countBefore(Place.Coat));
  tables.set(Setting.RowsEnd, tables.nextRecord + Row.Size * countBefore(Place.EdgeRight));
  for (const [number, layout] of tables.rows.entries()) {
    const fields = { ...records[number], [Row.Subject]: tables.nextRecord };
    tables.rowRecords.set(layout.name, tables.addRecord(fields));
    if (layout.place === 'edge') tables.addRecord(lyingBelow(fields, layout));
  }
  tables.set(Setting.EdgesEnd, tables.nextRecord);
  tables.enable(Feature.Blockers, records.length > 0);
  tables.enable(Feature.RainbowHitsBeside, records.length > 0 && plan.level.rules.rainbowHitsBeside);
}
