// What each row costs a player while it is on the board, whatever the goals. These are guesses, in moves.
import { Burden, Parts } from '../engine/records/need.js';
import { Setting } from '../engine/tables.js';
import type { Level } from '../level/level.js';
import type { Thing } from '../level/thing.js';
import type { Area } from '../rules/tables.js';
import { recordOfRow } from './codes.js';
import type { Reaction } from './reactions.js';
import type { Fields, Tables } from './tables.js';
import { amountIn, lotsOf, meanYield, type WantNode } from './wants.js';

/** A layer of anything takes room, and one that keeps being made takes more. */
const ROOM = 0.1;
const CLUTTER = 0.25;
const COUNTDOWN = 1;
/** What a row would still do if it stayed, as a number of times, for each of its layers. */
const MENACE = 0.5;
/** A layer of a row that gives a special or a small blast as it breaks. */
const PRIZE = 0.12;
const BOARD_PRIZE = 0.5;
const MOST_PRICE = 4;

export const inParts = (amount: number): number => Math.round(amount * Parts.Whole);

const prizeOfArea = ({ board }: Area): number => (board ? BOARD_PRIZE : PRIZE);

function prizeOf(own: readonly Reaction[]): number {
  const onBreak = own.filter(({ trigger }) => trigger === 'onBreak');
  // One that leaves a blocker would be blamed for the layers that come back.
  if (onBreak.some(({ action, things }) => 'leave' in action && things.some((thing) => 'blocker' in thing))) return 0;
  const prizes = onBreak.map(({ action, things }) =>
    'fire' in action ? prizeOfArea(action.fire) : PRIZE * Number(things.some((thing) => 'special' in thing)),
  );
  return Math.max(0, ...prizes);
}

export function compileBurdens(
  tables: Tables,
  level: Level,
  reactions: readonly Reaction[],
  nodes: readonly WantNode[],
): void {
  // More of a thing is no help to a goal that wants it all gone.
  const counted = nodes
    .map(({ want }) => want)
    .filter((want) => 'count' in want || level.goals.every((goal) => goal !== want));
  const isWanted = (thing: Thing): boolean => counted.some((want) => amountIn(thing, want) > 0);
  const harmOf = (thing: Thing): number =>
    isWanted(thing) ? 0 : 'blocker' in thing ? CLUTTER * thing.layers : COUNTDOWN * Number('countdown' in thing);
  const idle = reactions.filter(({ trigger }) => trigger === 'onIdle');
  const records = tables.rows.flatMap(({ name }): Fields<Burden, Burden.Size>[] => {
    const { patience = 1 } = level.rules.blockers[name];
    const layerOf = (blocker: string): Thing => ({ kind: 'blocker', blocker, layers: 1 });
    const own = reactions.filter(({ actor, isSpecial }) => actor === name && !isSpecial);
    const harm = own.reduce((sum, each) => sum + (each.trigger === 'onIdle' ? meanYield(each, harmOf) : 0), 0);
    const isClutter = idle.some(({ things }) => things.some((thing) => 'blocker' in thing && thing.blocker === name));
    const isRemovable = lotsOf(level, [name]).length > 0 && !isWanted(layerOf(name));
    const price = isRemovable ? (isClutter ? CLUTTER : ROOM) + prizeOf(own) + (MENACE * harm) / patience : 0;
    if (price === 0 && harm === 0) return [];
    return [
      {
        [Burden.Row]: recordOfRow(tables, name),
        [Burden.Price]: inParts(Math.min(price, MOST_PRICE)),
        [Burden.WaitedAt]: tables.waits.get(name) ?? 0,
        [Burden.WaitPrice]: inParts(Math.min(harm, MOST_PRICE) / patience),
      },
    ];
  });
  tables.addList(Setting.Burdens, records);
}
