import { GemfallError, type Level, type LevelFile, makeLevel, type Plugin, parseLevel } from '@gemfall/core';
import type { Random } from '../../work/random.js';
import { between, pick } from '../choices.js';
import type { GenerateJob, GoalKind, Rejection } from '../request.js';
import { BREAKABLE, Palette } from './brushes.js';
import { breakablesOf, goalsFor } from './goals.js';
import { Sketch } from './sketch.js';

/** What earlier drafts have taught about the next. */
export interface Lesson {
  readonly goal: GoalKind;
  /** From 0 to MAX_HARSHNESS: more colours, more layers and more of the board covered. */
  readonly harshness: number;
  /** Whether to add a collect goal, whose count can be tuned, to a goal that has none. */
  readonly addsCollect: boolean;
  /** How many drafts ran out of moves too often. They call for a larger board, and then fewer colours. */
  readonly crampings?: number;
  /** Added to the blockers, after drafts in which they were gone too soon to decide a game. */
  readonly extraLayers?: number;
  /** Multiplies the share of the board that blockers may cover. */
  readonly density?: number;
}

export const MAX_HARSHNESS = 4;

/** A level with its gems still `?` and its counts not yet tuned. */
export interface Draft {
  readonly level: Level;
  readonly noun: string;
  /** False where the goals are a template's own. */
  readonly isTunable: boolean;
}

const COLORS_BY_HARSHNESS = [4, 5, 5, 5, 6];
const COLORS_BY_CRAMPINGS = [6, 5, 5, 5, 5, 5];
const FEWEST_COLORS = 4;

/** A key or a countdown that something opens by comes this often. */
const OPENER_SPAWNING = { every: 2, max: 3 };

function withGoals(level: Level, main: readonly GoalKind[], job: GenerateJob, lesson: Lesson, random: Random): Level {
  const hasCount = main.includes('collect') || main.includes('score');
  const addsCollect = !hasCount && (main.length === 0 || lesson.addsCollect || job.shortest !== undefined);
  const usual = addsCollect && main.length > 0 ? 1 : between(random, 1, 3);
  // Without a refill one colour soon runs out, and a longer puzzle needs more to do.
  const colorCount = Math.max(usual, Math.min(4, Math.ceil((job.shortest ?? 0) / 2)));
  return { ...level, goals: goalsFor(level, addsCollect ? [...main, 'collect'] : main, colorCount, random) };
}

export function draftFromTemplate(template: Level, job: GenerateJob, lesson: Lesson, random: Random): Draft {
  const noun = 'Board';
  if (template.goals.length > 0) return { level: template, noun, isTunable: false };
  const cells = template.board.flat();
  const drawn: GoalKind[] = [];
  if (template.jelly?.flat().some(Boolean)) drawn.push('jelly');
  if (cells.some((text) => text.startsWith('X'))) drawn.push('crates');
  if (cells.includes('I') && template.spawners.every(({ piece }) => piece !== 'I')) drawn.push('ingredients');
  if (breakablesOf(template).length > 0) drawn.push('break');
  return { level: withGoals(template, drawn, job, lesson, random), noun, isTunable: true };
}

function blockersFor(
  palette: Palette,
  job: GenerateJob,
  { goal, harshness }: Lesson,
  random: Random,
): readonly string[] {
  if (palette.named) return palette.named;
  const { rules, own, isBreakable } = palette;
  const breakable = (own.some(isBreakable) ? own : BREAKABLE).filter(isBreakable);
  const isBreaking = goal === 'break' || goal === 'destroy';
  const extras = goal === 'crates' ? ['lock'] : ['crate', 'lock'];
  // Without slides, the cells under a stone would never refill.
  if (rules.diagonalSlide && goal !== 'ingredients') extras.push('stone');
  if (job.rules !== undefined && !isBreaking) extras.push(...breakable);
  const main = isBreaking ? [pick(random, breakable)] : goal === 'crates' ? ['crate'] : [];
  // Rules with obstacles of their own are given for the sake of those.
  if (own.length > 0 && !isBreaking) return [...main, pick(random, own)];
  const chance = job.shortest === undefined ? harshness + (goal === 'collect' || goal === 'score' ? 2 : 0) : 1;
  return [...main, ...(random.below(5) < chance ? [pick(random, extras)] : [])];
}

/** What some blockers need in order to open: other blockers, and pieces that no match makes. */
function openersFor(
  palette: Palette,
  names: readonly string[],
): { blockers: string[]; spawners: LevelFile['spawners'] } {
  const { effects, shapes } = palette.rules;
  const openers = names.flatMap((name) => palette.openerOf(name) ?? []);
  const pieces = openers.flatMap((opener) => {
    if (opener.type === 'defuse') return '?(12)';
    const special = opener.type === 'fire' && effects[opener.special];
    if (!special || Object.values(shapes).some(({ reward }) => reward === opener.special)) return [];
    return special.colorless ? special.symbol : `?${special.symbol}`;
  });
  return {
    blockers: openers.flatMap((opener) => ('blocker' in opener ? opener.blocker : [])),
    spawners: [...new Set(pieces)].map((piece) => ({ piece, ...OPENER_SPAWNING })),
  };
}

export function draftFromMotifs(
  job: GenerateJob,
  lesson: Lesson,
  plugins: readonly Plugin[],
  random: Random,
): Draft | Rejection {
  const { shortest, symmetry = 'mirror' } = job;
  const isPuzzle = shortest !== undefined;
  const harshness = isPuzzle ? 0 : lesson.harshness;
  const smallest = isPuzzle ? Math.max(5, Math.ceil(Math.sqrt(4 * shortest + 8))) : 7;
  const { crampings = 0, extraLayers = 0, density = 1 } = lesson;
  const side = (): number => between(random, smallest + Math.min(1, crampings), smallest + (isPuzzle ? 1 : 2));
  const sketch = new Sketch(job.width ?? side(), job.height ?? side(), symmetry === 'mirror', random);
  const layers = harshness < 2 ? 1 : between(random, 1, 2);
  if (job.portals && !sketch.addPortals()) return { reason: 'the board has no room for portals' };
  if (lesson.goal === 'ingredients' && !sketch.addIngredients(isPuzzle ? 1 + (shortest >> 1) : 3 + 2 * harshness))
    return { reason: 'the board has no room for ingredients' };
  const palette = new Palette(job, plugins);
  const chosen = blockersFor(palette, job, lesson, random);
  const { blockers: needed, spawners } = openersFor(palette, chosen);
  const brushes = [...new Set([...chosen, ...needed])].map((name) => palette.brushFor(name));
  // Groups need the most room, so they go first.
  for (const brush of brushes.sort((a, b) => Number(!a.group) - Number(!b.group))) {
    const share = brush.name === 'crate' && lesson.goal === 'crates' ? 0.17 + 0.04 * harshness : brush.share;
    // Things that something opens all lose their layers together, so only thickness makes them last.
    const own = palette.openerOf(brush.name) && !isPuzzle ? between(random, 2, 5) + harshness : brush.layers;
    if (!sketch.addBlockers({ ...brush, share: share * density, layers: own }, layers, extraLayers))
      return { reason: `the board has no room for ${brush.name}` };
  }
  if (lesson.goal === 'jelly' && !sketch.addJelly(isPuzzle ? 0.7 : 0.3 + 0.1 * harshness, layers))
    return { reason: 'the board has no room for jelly' };
  if (job.belts && !sketch.addBelts()) return { reason: 'the board has no room for belts' };
  const colors =
    job.colors ??
    (isPuzzle
      ? between(random, 4, 5) + Number(shortest > 6)
      : Math.min(COLORS_BY_HARSHNESS[harshness], COLORS_BY_CRAMPINGS[crampings] ?? FEWEST_COLORS));
  const file = { ...sketch.drawing(), colors, rules: palette.written, spawners, refill: isPuzzle ? 'none' : 'random' };
  try {
    const level = withGoals(parseLevel(file, { plugins }), [lesson.goal], job, lesson, random);
    // Read again, since some obstacles rule out some goals.
    return { level: parseLevel(makeLevel(level), { plugins }), noun: sketch.outline, isTunable: true };
  } catch (error) {
    if (error instanceof GemfallError) return { reason: error.message };
    throw error;
  }
}
