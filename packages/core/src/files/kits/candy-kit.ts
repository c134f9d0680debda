import { LIMITS } from '../../level/level.js';
import type { LevelFile } from '../../level/make-level.js';
import { DEFAULT_COLOR_COUNT } from '../../level/parse-level.js';
import { anything, either, list, names, nothing, object, open, table, whole } from '../../level/schema-parts.js';
import { COLORS } from '../../level/tile.js';
import { validate } from '../../level/validate.js';
import type { Data } from '../data.js';
import { rewriteJson } from '../edit/rewrite-json.js';
import type { LevelFormat } from '../format.js';
import { readJson } from '../json.js';
import { readGoals, writeGoals } from './candy-goals.js';
import { isLenient } from './candy-jelly.js';
import { KIT_COLORS, squareOf, tileOf } from './candy-tiles.js';
import { gridsOf, KIT_RULES, risingStars, squaresOf, threeStars, timeFault, type Warn } from './shared.js';

const side = whole(1, LIMITS.boardSide);
const fileSchema = open(
  object(
    {
      ...{ width: side, height: side, tiles: list(either(table(anything), nothing)), limit: whole(0) },
      ...{ goals: list(table(anything), 0, 99), availableColors: list(names(KIT_COLORS), 1, 99) },
      ...{ score1: whole(0), score2: whole(0), score3: whole(0) },
    },
    { limitType: names(['Moves', 'Time']), collectableChance: whole(0) },
  ),
);

/** What the kit expects of a file besides the level. */
const EXTRAS = {
  awardSpecialCandies: true,
  awardedSpecialCandyType: 'Striped',
  availableBoosters: { Lollipop: false, Bomb: false, Switch: false, ColorBomb: false },
};

function read(text: string, warn: Warn): LevelFile {
  const file = validate(fileSchema, readJson(text), '');
  const { width, height, tiles, availableColors, collectableChance = 0 } = file;
  if (file.limitType === 'Time') throw timeFault('limitType');
  if (tiles.length !== width * height)
    throw new Error(`tiles: ${tiles.length} entries do not make a board ${width} wide and ${height} high`);
  const squares = tiles.map((tile, at) => squareOf(tile, `tiles[${at + 1}]`));
  const goals = readGoals(file.goals, tiles);
  if (goals.some(({ type, count }) => type === 'jelly' && isLenient(count as number, tiles)))
    warn('goals: the kit counts honey and each layer of syrup apart, and here any layer counts, which is easier');
  const wanted = Number(goals.find(({ type }) => type === 'ingredients')?.count ?? 0);
  const total = wanted - squares.filter(({ cell }) => cell === 'I').length;
  const weightOf = (color: string): number => availableColors.filter((each) => each === color).length;
  return {
    moves: file.limit,
    colors: Object.fromEntries(availableColors.map((color) => [color.toLowerCase(), weightOf(color)])),
    stars: risingStars([file.score1, file.score2, file.score3], warn),
    ...gridsOf(Array.from({ length: height }, (_, row) => squares.slice(row * width, (row + 1) * width))),
    // The kit draws 0 to 99, and gives a fruit for any number up to the chance itself.
    spawners: total > 0 ? [{ piece: 'I', total, share: Math.min(1, (collectableChance + 1) / 100) }] : [],
    goals,
  };
}

/** A colour is listed as many times as it weighs. */
function colorsOf({ colors = DEFAULT_COLOR_COUNT }: LevelFile, old: readonly string[]): string[] {
  const weights: Data =
    typeof colors === 'number' ? Object.fromEntries(COLORS.slice(0, colors).map((color) => [color, 1])) : colors;
  const timesOf = (color: string): number => Math.min(16, Math.ceil(Number(weights[color.toLowerCase()] ?? 0)));
  const listed = KIT_COLORS.flatMap((color) => Array(timesOf(color)).fill(color));
  return `${[...old].sort()}` === `${listed}` ? [...old] : listed;
}

function write(level: LevelFile, original?: string): string {
  const data = original === undefined ? undefined : (readJson(original) as Data);
  const old = data && validate(fileSchema, data, '');
  const squares = squaresOf(level);
  const oldAt = (row: number, column: number): Data | null | undefined =>
    old && column < old.width ? old.tiles[row * old.width + column] : undefined;
  const [score1, score2, score3] = threeStars(level, old && [old.score1, old.score2, old.score3]);
  if (level.moves === undefined) throw new Error('the candy-kit format cannot hold a level with no limit on moves');
  const share = level.spawners?.[0]?.share;
  const tiles = squares.flatMap((cells, row) =>
    cells.map((square, column) => tileOf(square, oldAt(row, column), { row, column })),
  );
  const file = {
    ...(data ?? { id: 0 }),
    ...{ width: squares[0].length, height: squares.length },
    tiles,
    ...(!data && { limitType: 'Moves' }),
    limit: level.moves,
    goals: writeGoals(level.goals ?? [], old?.goals ?? [], tiles),
    availableColors: colorsOf(level, old?.availableColors ?? []),
    ...{ score1, score2, score3 },
    ...(share && share < 1 && { collectableChance: Math.round(100 * share) - 1 }),
    ...(!data && EXTRAS),
  };
  return original === undefined ? `${JSON.stringify(file, null, 4)}\n` : rewriteJson(original, file);
}

export const candyKit: LevelFormat = { name: 'candy-kit', extension: 'json', rules: KIT_RULES, read, write };
