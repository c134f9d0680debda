// Rows whose keys are combined by chance, as no designer would, so that every pair of keys meets sooner or later.
import { COLOR_NAMES } from '../naive/board.js';
import type {
  NaiveAction,
  NaiveArea,
  NaiveBlocker,
  NaiveGoal,
  NaiveRuleChanges,
  NaiveSpecial,
} from '../naive/level.js';
import type { Draw } from './recipe.js';

type Place = NaiveBlocker['place'];

/** The names of the recipe's own rows of some places. */
export function rowsOf(draw: Draw, ...places: Place[]): string[] {
  const hasFillers = draw.has('groups', 'endless', 'opensBy', 'patience', 'leave', 'put', 'fire');
  const rows: Record<Place, string[]> = {
    fixed: hasFillers ? ['vase', 'urn'] : [],
    loose: hasFillers ? ['pod'] : [],
    cover: draw.has('stacks', 'groups', 'opensBy') ? ['veil', 'tarp'] : [],
    coat: draw.has('coats') ? ['wax', 'peel'] : [],
    edge: draw.has('edges') ? ['rail', 'net'] : [],
  };
  return places.flatMap((place) => rows[place]);
}

export const everyRow = (draw: Draw): string[] => rowsOf(draw, 'fixed', 'loose', 'cover', 'coat', 'edge');
export const ownSpecials = (draw: Draw): string[] => draw.offered({ colorless: ['orb'], passives: ['tag', 'seed'] });
export const ownSymbols = (draw: Draw): string[] => draw.offered({ colorless: ['@'], passives: ['$', '&'] });
export const drawColor = ({ dice, recipe }: Draw): string => COLOR_NAMES[dice.below(recipe.colors)];

export const layered = ({ dice }: Draw, symbol: string): string =>
  dice.pick([symbol, symbol, `${symbol}2`, `${symbol}${2 + dice.below(8)}`]);

function drawArea(draw: Draw): NaiveArea {
  const { dice } = draw;
  const cells = dice.pick([['###', '###', '###'], ['#.#', '...', '#..'], ['#...#']]);
  const area = dice.pick<NaiveArea>([
    { rows: 1 },
    { columns: 1 },
    { rows: 3 },
    { cells },
    { cells },
    { color: 'commonest' },
    {},
  ]);
  if (!dice.chance(draw.has('carries') ? 0.7 : 0.3)) return dice.chance(0.05) ? { board: true } : area;
  const carries = dice.pick(['rowLaser', 'columnLaser', 'bomb', 'rainbow', ...ownSpecials(draw)]);
  return { ...area, seeks: 1 + dice.below(3), ...(draw.has('carries') && { carries }) };
}

function drawThings(draw: Draw, more: readonly string[]): string[] {
  const specials = [...'+-*', ...ownSymbols(draw)].map((symbol) => draw.special(draw.dice.pick('??R'), symbol));
  const rows = ['X', ...rowsOf(draw, 'fixed', 'loose')].map((name) => layered(draw, name));
  return draw.some(['I', '?(9)', ...specials, ...rows, ...more], draw.dice.pick([1, 1, 2, 3]));
}

function drawPut(draw: Draw): NaiveAction {
  const { dice } = draw;
  const wraps = ['lock', ...rowsOf(draw, 'cover', 'coat')].map((name) => layered(draw, name));
  const within = dice.pick([undefined, 0, 1, 1, 2]);
  return {
    put: dice.chance(0.25) ? [dice.pick(['jelly', 'paint'])] : drawThings(draw, wraps),
    count: within === undefined ? 1 + dice.below(2) : dice.pick([1, 2, 9, 'all'] as const),
    ...(within !== undefined && { within }),
  };
}

function drawActions(draw: Draw, trigger: 'onHit' | 'onBreak' | 'onIdle'): Partial<NaiveBlocker> {
  const makers = draw.offered<() => NaiveAction>({
    leave: trigger === 'onBreak' ? [() => ({ leave: drawThings(draw, ['?', 'B']) })] : [],
    put: [() => drawPut(draw)],
    patience: trigger === 'onIdle' ? [() => drawPut(draw)] : [],
    fire: trigger === 'onIdle' ? [] : [() => ({ fire: drawArea(draw) })],
  });
  const count = makers.length > 0 ? draw.dice.pick(trigger === 'onBreak' ? [0, 1, 1, 2] : [0, 0, 1, 2]) : 0;
  return count > 0 ? { [trigger]: Array.from({ length: count }, () => draw.dice.pick(makers)()) } : {};
}

export function drawOpener(draw: Draw): NaiveGoal {
  const { dice } = draw;
  const blocker = dice.pick(['crate', ...everyRow(draw)]);
  return dice.pick<NaiveGoal>([
    { type: 'collect', color: drawColor(draw) },
    { type: 'collect', color: drawColor(draw) },
    { type: 'fire', special: dice.pick(['laser', 'bomb', ...ownSpecials(draw)]) },
    { type: 'break', blocker },
    { type: 'destroy', blocker },
    ...draw.offered({ countdowns: [{ type: 'defuse' }] }),
  ]);
}

function drawRow(draw: Draw, place: Place): NaiveBlocker {
  const { dice } = draw;
  const fills = place === 'fixed' || place === 'loose';
  const wraps = place === 'cover' || place === 'coat';
  const opens = draw.has('opensBy') && dice.chance(0.4);
  const endless = fills && draw.has('endless') && dice.chance(0.4);
  return {
    place,
    hitBy: opens ? [] : (['run', 'beside', 'blast'] as const).filter(() => dice.chance(0.75)),
    ...(opens && dice.chance(0.85) && { opensBy: drawOpener(draw) }),
    ...(dice.chance(0.15) && { color: drawColor(draw) }),
    ...(dice.chance(0.35) && (wraps ? { hides: true } : { stopsLasers: true })),
    ...(endless && { endless }),
    ...(fills && draw.has('patience') && { patience: 1 + dice.below(3) }),
    ...(fills && draw.has('patience') && dice.chance(0.4) && { spreads: dice.pick(rowsOf(draw, 'fixed', 'loose')) }),
    ...(fills && { ...drawActions(draw, 'onHit'), ...drawActions(draw, 'onIdle') }),
    ...(fills && !endless && drawActions(draw, 'onBreak')),
  };
}

export function drawObstacles(draw: Draw): Required<Pick<NaiveRuleChanges, 'blockers' | 'effects' | 'combos'>> {
  const { dice } = draw;
  const places = ['fixed', 'loose', 'cover', 'coat', 'edge'] as const;
  const rows = places.flatMap((place) => rowsOf(draw, place).map((name) => [name, drawRow(draw, place)]));
  const breaking = (): Partial<NaiveSpecial> => drawActions(draw, 'onBreak');
  const combo = (): NaiveRuleChanges['combos'] => [
    { pair: [dice.pick(['bomb', ...ownSpecials(draw)]), dice.pick(['laser', 'rainbow'])], area: drawArea(draw) },
  ];
  return {
    // Table order decides which cover is on top and who acts first.
    blockers: Object.fromEntries(draw.some(rows, rows.length)),
    effects: {
      ...(draw.has('colorless') && { orb: { symbol: '@', colorless: true, area: drawArea(draw), ...breaking() } }),
      ...(draw.has('passives') && {
        tag: { symbol: '$', passive: true, ...breaking() },
        seed: { symbol: '&', passive: true, area: drawArea(draw), ...breaking() },
      }),
      ...(draw.has('carries', 'leave', 'put', 'fire') && {
        rowLaser: { area: draw.has('carries') ? drawArea(draw) : { rows: 1 }, ...breaking() },
      }),
    },
    combos: (draw.has('carries', 'colorless', 'passives') && dice.chance(0.5) && combo()) || [],
  };
}
