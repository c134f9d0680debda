import { tilesOf } from '../level/drawing.js';
import type { Level } from '../level/level.js';
import { goalTypesOf, refillSourcesOf } from '../level/read-plugins.js';
import { COLORS, parseTile, type Tile } from '../level/tile.js';
import { bitsToHold } from './bits.js';
import { makePalette } from './chance.js';
import { compileScoring, compileShapes, compileSpecials, nameKinds } from './compile-tables.js';
import { Head, Kind, Plane } from './layout.js';
import { type CompiledGoal, GoalType, type Machine, type Simd, type Supply } from './machine.js';
import { encodePiece, PieceCode } from './pieces.js';
import { PluginHost } from './plugin-host.js';
import { workingBoard } from './scratch.js';

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function compileSupply(level: Level, kindNames: (string | null)[]): Supply {
  const encode = (text: string): number => encodePiece(parseTile(text, level.rules.effects) as Tile, kindNames);
  const queues = Array.from({ length: level.width }, (_, x) => Uint8Array.from(level.refill.queues[x] ?? [], encode));
  return {
    queues,
    queueLengths: Int32Array.from(queues, (queue) => queue.length),
    endless: level.refill.source === 'random' ? (1 << level.width) - 1 : 0,
    palette: makePalette(level.colors),
  };
}

type Totals = Record<'jelly' | 'crates' | 'ingredients', number>;

function compileGoals(level: Level, totals: Totals, firstWord: number): CompiledGoal[] {
  let nextWord = firstWord;
  const compiled = (
    type: GoalType,
    count: number,
    color = -1,
    custom: CompiledGoal['custom'] = null,
  ): CompiledGoal => ({
    type,
    color,
    count,
    at: type < GoalType.Score ? nextWord++ : 0,
    custom,
  });
  const layerTypes = { jelly: GoalType.Jelly, crates: GoalType.Crates, ingredients: GoalType.Ingredients };
  return level.goals.map((goal) => {
    if (goal.type === 'collect') return compiled(GoalType.Collect, goal.count, COLORS.indexOf(goal.color));
    if (goal.type === 'score') return compiled(GoalType.Score, goal.count);
    if (goal.type === 'clear') return compiled(GoalType.Clear, 0, goal.color ? COLORS.indexOf(goal.color) : -1);
    if (goal.type !== 'custom')
      return compiled(layerTypes[goal.type as keyof Totals], totals[goal.type as keyof Totals]);
    const custom = goalTypesOf(level.plugins)[goal.name](goal.options, { width: level.width, height: level.height });
    return 'gain' in custom
      ? compiled(GoalType.CustomGain, custom.target, -1, custom)
      : compiled(GoalType.CustomLeft, 0, -1, custom);
  });
}

/**
 * Every machine passes through here, so that all have one hidden class with fast fields.
 * An object this large, left as spreads built it, would make each access a dictionary look-up.
 */
export function assemble(parts: Omit<Machine, 'turn' | 'working'>): Machine {
  const turn = { rounds: 0, cleared: 0, capped: false, shuffled: false, footprint: 0 };
  return {
    level: parts.level,
    width: parts.width,
    height: parts.height,
    allColumns: parts.allColumns,
    cells: parts.cells,
    stateSize: parts.stateSize,
    stride: parts.stride,
    kindPlanes: parts.kindPlanes,
    fixedAt: parts.fixedAt,
    cratesAt: parts.cratesAt,
    cratePlanes: parts.cratePlanes,
    jellyAt: parts.jellyAt,
    jellyPlanes: parts.jellyPlanes,
    memoryAt: parts.memoryAt,
    minRun: parts.minRun,
    maxCascades: parts.maxCascades,
    makesSpecials: parts.makesSpecials,
    slides: parts.slides,
    swapIntoEmpty: parts.swapIntoEmpty,
    freeSwaps: parts.freeSwaps,
    shuffles: parts.shuffles,
    hasIngredients: parts.hasIngredients,
    matchesTriples: parts.matchesTriples,
    isBare: parts.isBare,
    refillsEvenly: parts.refillsEvenly,
    hasQuietRounds: parts.hasQuietRounds,
    kindNames: parts.kindNames,
    areas: parts.areas,
    combos: parts.combos,
    shapes: parts.shapes,
    patterns: parts.patterns,
    rewardsTriples: parts.rewardsTriples,
    windowPoints: parts.windowPoints,
    runPoints: parts.runPoints,
    blastedPoints: parts.blastedPoints,
    clearedPoints: parts.clearedPoints,
    multipliers: parts.multipliers,
    goals: parts.goals,
    collects: parts.collects,
    supply: parts.supply,
    host: parts.host,
    simd: parts.simd,
    turn,
    working: workingBoard.subarray(0, parts.stateSize),
  };
}

/** Lays out the state with only the planes this level can use, and turns its rules into tables. */
export function compile(level: Level, simd: Simd | null = null): Machine {
  const { width, height, rules } = level;
  const grid = tilesOf(level);
  const tiles = grid.flat();
  const kindNames = nameKinds(rules);
  const supply = compileSupply(level, kindNames);
  const pieces = [
    ...tiles.map((tile) => encodePiece(tile, kindNames)),
    ...supply.queues.flatMap((queue) => [...queue]),
  ];
  const kinds = pieces.map((code) => code >> PieceCode.KindShift).filter((kind) => kind !== Kind.Gem);
  const crates = tiles.map((tile) => (tile.kind === 'crate' ? tile.layers : 0));
  const jelly = level.jelly?.flat() ?? [];
  const totals = {
    jelly: sum(jelly),
    crates: sum(crates),
    ingredients: kinds.filter((kind) => kind === Kind.Ingredient).length,
  };
  const hasFixed =
    totals.crates > 0 || tiles.some(({ kind }) => kind === 'stone') || sum(level.locks?.flat() ?? []) > 0;

  let stride: number = Plane.Marked;
  const reserve = (planes: number): number => {
    stride += planes;
    return planes === 0 ? 0 : stride - planes;
  };
  const kindPlanes = rules.specials || kinds.length > 0 ? bitsToHold(kindNames.length - 1) : 0;
  reserve(kindPlanes === 0 ? 0 : 1 + kindPlanes);
  const cratePlanes = bitsToHold(Math.max(...crates));
  const jellyPlanes = bitsToHold(Math.max(0, ...jelly));
  const planes = { fixedAt: reserve(Number(hasFixed)), cratesAt: reserve(cratePlanes), jellyAt: reserve(jellyPlanes) };

  const goalsAt = Head.Size + width * stride;
  const goals = compileGoals(level, totals, goalsAt);
  const memoryAt = goalsAt + goals.filter(({ at }) => at !== 0).length;
  const named = level.refill.source;
  const source =
    typeof named === 'object' ? refillSourcesOf(level.plugins)[named.name](named.options, { width, height }) : null;
  const shapes = compileShapes(rules, kindNames);
  const scoring = compileScoring(rules.scoring);
  const host = source || goals.some(({ custom }) => custom) ? new PluginHost(source, width * height) : null;
  const matchesTriples = rules.minRun === 3 && shapes.patterns.length === 0;
  const refillsEvenly =
    !source && sum([...supply.queueLengths]) === 0 && (!supply.endless || supply.palette.evenCount > 0);
  const hasBlockers = hasFixed || totals.jelly > 0 || totals.ingredients > 0;

  return assemble({
    level,
    width,
    height,
    allColumns: (1 << width) - 1,
    cells: Int32Array.from({ length: width }, (_, x) =>
      sum(grid.map((row, top) => (row[x].kind === 'hole' ? 0 : 1 << (height - 1 - top)))),
    ),
    stateSize: memoryAt + (source?.memory.length ?? 0),
    stride,
    kindPlanes,
    cratePlanes,
    jellyPlanes,
    fixedAt: planes.fixedAt,
    cratesAt: planes.cratesAt,
    jellyAt: planes.jellyAt,
    memoryAt,
    minRun: rules.minRun,
    maxCascades: rules.maxCascades,
    makesSpecials: rules.specials,
    slides: rules.diagonalSlide && hasFixed,
    swapIntoEmpty: rules.swapIntoEmpty,
    freeSwaps: rules.freeSwaps,
    shuffles: rules.shuffle,
    hasIngredients: totals.ingredients > 0,
    matchesTriples,
    isBare: stride === Plane.Marked && shapes.patterns.length === 0 && scoring.windowPoints >= 0,
    refillsEvenly,
    hasQuietRounds:
      refillsEvenly && matchesTriples && scoring.windowPoints >= 0 && !shapes.rewardsTriples && !hasBlockers && !host,
    kindNames,
    goals,
    collects: goals.filter(({ type }) => type === GoalType.Collect),
    supply,
    host,
    simd,
    ...compileSpecials(rules, kindNames, level),
    ...shapes,
    ...scoring,
  });
}
