import { addArea } from '../../compile/areas.js';
import { encodeThing, recordOfRow } from '../../compile/codes.js';
import type { Plan } from '../../compile/plan.js';
import { thresholdsOf } from '../../compile/supply.js';
import type { Fields, Tables } from '../../compile/tables.js';
import { Obstacle, Setting } from '../../engine/tables.js';
import { actionsOf, thingsOfAction } from '../../level/held.js';
import type { Thing as LevelThing } from '../../level/thing.js';
import { type BlockerRow, type RowAction, type Special, TRIGGERS } from '../../rules/tables.js';
import { Actor, Deed, Form, Thing, Verb } from './record.js';

/** Further than any two cells are from each other. */
const ANYWHERE = 26;
const FORMS: Partial<Record<LevelThing['kind'], Form>> = {
  random: Form.AnyColor,
  cover: Form.Covering,
  coat: Form.Covering,
  jelly: Form.Jelly,
  paint: Form.Paint,
};

const acts = (row: BlockerRow | Special): boolean => actionsOf(row).length > 0;

/** The rows and then the specials that have actions, each in table order. */
function actingOf({ level: { rules }, blockers }: Plan): [rows: string[], specials: string[]] {
  return [
    blockers.map(({ name }) => name).filter((name) => acts(rules.blockers[name])),
    Object.keys(rules.effects).filter((name) => acts(rules.effects[name])),
  ];
}

/** Rows point at their Actors, and Actors at rows, so the names come first. */
export function nameActors(tables: Tables, plan: Plan): void {
  tables.actors = actingOf(plan).flat();
}

function thingFields(tables: Tables, thing: LevelThing): Fields<Thing, Thing.Size> {
  return {
    [Thing.Form]: FORMS[thing.kind] ?? Form.Whole,
    [Thing.Code]: encodeThing(tables, thing),
    [Thing.Row]: 'blocker' in thing ? recordOfRow(tables, thing.blocker) : 0,
  };
}

function deedFields(tables: Tables, plan: Plan, action: RowAction): Fields<Deed, Deed.Size> {
  const things = thingsOfAction(plan.level.rules, action);
  const { count = 1, within = ANYWHERE } = 'put' in action ? action : {};
  if (!('fire' in action)) tables.thingNames.set(tables.nextRecord, 'put' in action ? action.put : action.leave);
  return {
    [Deed.Verb]: 'leave' in action ? Verb.Leave : 'put' in action ? Verb.Put : Verb.Fire,
    [Deed.Things]: tables.addRecord(...things.map((thing) => thingFields(tables, thing))),
    [Deed.ThingCount]: things.length,
    [Deed.Count]: count === 'all' ? 0 : count,
    [Deed.Within]: Math.min(within, ANYWHERE),
    [Deed.Area]: 'fire' in action ? addArea(tables, plan, action.fire) : 0,
  };
}

function actorFields(
  tables: Tables,
  plan: Plan,
  lists: Partial<BlockerRow>,
  row: number,
  kind: number,
): Fields<Actor, Actor.Size> {
  const deeds = TRIGGERS.map((trigger) => (lists[trigger] ?? []).map((action) => deedFields(tables, plan, action)));
  const [onHit, onBreak, onIdle] = deeds.map((list) => tables.addRecord(...list));
  tables.enableObstacle(Obstacle.Acts, onIdle > onHit);
  tables.enableObstacle(Obstacle.IdleActs, tables.nextRecord > onIdle);
  return {
    [Actor.OnHit]: onHit,
    [Actor.OnBreak]: onBreak,
    [Actor.OnIdle]: onIdle,
    [Actor.End]: tables.nextRecord,
    [Actor.Row]: row,
    [Actor.Kind]: kind,
  };
}

export function installActions(tables: Tables, plan: Plan): void {
  const { rules, colors } = plan.level;
  const [rows, specials] = actingOf(plan);
  if (rows.length + specials.length === 0) return;
  tables.addList(Setting.Actors, [
    ...rows.map((name) => actorFields(tables, plan, rules.blockers[name], recordOfRow(tables, name), -1)),
    ...specials.map((name) => actorFields(tables, plan, rules.effects[name], 0, tables.kinds.indexOf(name))),
  ]);
  tables.enableObstacle(Obstacle.SpecialActs, specials.length > 0);
  tables.set(Setting.Thresholds, tables.addRecord(thresholdsOf(colors)));
}
