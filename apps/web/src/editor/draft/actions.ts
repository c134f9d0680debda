import type { Area, BlockerRow, RowAction, Trigger } from '@gemfall/core';

export const TRIGGERS: readonly Trigger[] = ['onHit', 'onBreak', 'onIdle'];

/** A row of the table of blockers, or of specials. */
export type Actor = Pick<BlockerRow, Trigger>;

export const thingsOf = (action: RowAction): readonly string[] =>
  'put' in action ? action.put : 'leave' in action ? action.leave : [];

export const withThings = (action: RowAction, things: readonly string[]): RowAction =>
  'put' in action ? { ...action, put: things } : { leave: things };

export const thingsBroughtBy = (row: Actor): string[] =>
  TRIGGERS.flatMap((trigger) => row[trigger] ?? []).flatMap(thingsOf);

/** Rewrites what a row's actions bring and blast. An action that is left with nothing to bring goes. */
export function mapActions<Row extends Actor>(
  row: Row,
  changeThings: (things: readonly string[]) => readonly string[],
  changeArea = (area: Area): Area => area,
): Row {
  const change = (action: RowAction): RowAction[] => {
    if ('fire' in action) return [{ fire: changeArea(action.fire) }];
    const things = changeThings(thingsOf(action));
    return things.length > 0 ? [withThings(action, things)] : [];
  };
  const lists = TRIGGERS.flatMap((trigger) => (row[trigger] ? [[trigger, row[trigger].flatMap(change)]] : []));
  return { ...row, ...Object.fromEntries(lists) };
}

export const mapRows = <Row>(table: Readonly<Record<string, Row>>, change: (row: Row) => Row): Record<string, Row> =>
  Object.fromEntries(Object.entries(table).map(([name, row]) => [name, change(row)]));
