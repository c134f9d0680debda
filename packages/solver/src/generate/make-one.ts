import { blockersHeld, type Level, makeLevel, type ParseOptions, type Plugin, parseLevel } from '@gemfall/core';
import { checkWhole } from '../analysis/option-checks.js';
import { type Bot, botNamed } from '../bots/own-bot.js';
import { checkLevel } from '../check/check-level.js';
import { requireOptions } from '../work/arguments.js';
import { optionFault } from '../work/options.js';
import { deriveSeed, Random } from '../work/random.js';
import { runWork, type Work } from '../work/work.js';
import { fillBoard } from './board/fill-board.js';
import { checkRequest } from './check-request.js';
import { between, pick } from './choices.js';
import { BREAKABLE, Palette } from './design/brushes.js';
import { type Draft, draftFromMotifs, draftFromTemplate, type Lesson, MAX_HARSHNESS } from './design/draft.js';
import { nameLevel, numberLevel } from './design/names.js';
import { provePuzzle } from './puzzle.js';
import {
  type Accepted,
  type GeneratedLevel,
  type GenerateJob,
  GOAL_KINDS,
  type GoalKind,
  type Rejection,
} from './request.js';
import { tuneWinRate } from './tune.js';

/** Puzzle drafts are cheap and often fail. */
const ATTEMPTS = { level: 40, puzzle: 400 };
/** The share of the attempts that one kind of goal gets before the next takes over. */
const SHARE_PER_GOAL = 1 / 8;
/** Drafts that meet an objection cost no games, so this many may be drawn for each attempt. */
const DRAFTS_PER_ATTEMPT = 30;
const OPENING_MOVES = 3;
const MAX_EXTRA_LAYERS = 4;

export interface HelpGenerateOptions extends ParseOptions {
  readonly signal?: AbortSignal;
  /** A job only names its bot, so one of your own must be among these. */
  readonly bots?: readonly Bot[];
  /** Why a level is of no use, such as that its file could not hold it. Drafts are asked about before they are played. */
  readonly objection?: (level: Level) => string | undefined;
}

type Objection = NonNullable<HelpGenerateOptions['objection']>;

function goalKindsFor(job: GenerateJob, plugins: readonly Plugin[]): readonly GoalKind[] {
  const { goal, symmetry = 'mirror' } = job;
  if (goal) return [goal];
  const { named, own, isBreakable } = new Palette(job, plugins);
  const mayBreak = (named ?? [...own, ...BREAKABLE]).some(isBreakable);
  return GOAL_KINDS.filter(
    (kind) =>
      kind !== 'destroy' &&
      (kind !== 'break' || mayBreak) &&
      (kind !== 'crates' || (named?.includes('crate') ?? true)) &&
      (kind !== 'ingredients' || symmetry === 'mirror'),
  );
}

function learn(lesson: Lesson, { advice }: Rejection): Lesson {
  const change = advice === 'harder' ? 1 : advice === 'easier' ? -1 : 0;
  const harshness = Math.min(MAX_HARSHNESS, Math.max(0, lesson.harshness + change));
  const isStuck = advice === 'finer' || (advice === 'harder' && harshness === MAX_HARSHNESS);
  const crampings = (lesson.crampings ?? 0) + Number(advice === 'roomier');
  const extraLayers = Math.min(
    MAX_EXTRA_LAYERS,
    Math.max(0, (lesson.extraLayers ?? 0) + Number(advice === 'thicker') - Number(advice === 'easier')),
  );
  return { ...lesson, harshness, crampings, extraLayers, addsCollect: lesson.addsCollect || isStuck };
}

/** An objection does not say what is wrong, so the next draft changes whatever the request leaves open. */
function anotherWay(lesson: Lesson, job: GenerateJob, kinds: readonly GoalKind[], random: Random): Lesson {
  return {
    ...lesson,
    goal: pick(random, !job.goal && kinds.includes('break') ? [...kinds, 'destroy'] : kinds),
    addsCollect: lesson.addsCollect && random.below(2) === 0,
    extraLayers: random.below(3),
    // Where no goal can be added, only more blockers make a level harder.
    density: lesson.addsCollect ? between(random, 2, 3) : 1,
  };
}

function* finishDraft(
  draft: Draft,
  job: GenerateJob,
  bots: readonly Bot[],
  random: Random,
  objection: Objection,
): Work<unknown, Accepted | Rejection> {
  yield;
  const wishes = { ...job, openingMoves: job.openingMoves ?? (job.template ? 1 : OPENING_MOVES) };
  const filled: Level | Rejection = job.randomFill ? draft.level : yield* fillBoard(draft.level, wishes, random);
  if ('reason' in filled) return filled;
  // Many formats have no place for drawn gems, which matter only if something was asked of them.
  const needsGems = Boolean(job.shortest ?? job.openingMoves ?? job.symmetry ?? job.setUps?.length);
  const level = needsGems || objection(filled) === undefined ? filled : draft.level;
  yield;
  const needsBlasts = blockersHeld(level).some((name) => level.rules.blockers[name].hitBy.join() === 'blast');
  const excused = [draft.isTunable && 'short-supply', needsBlasts && 'needs-blast'];
  // Our own layouts must be spotless, while a template's warnings are its author's choice. Counts come later.
  const fault = checkLevel({ ...level, moves: null }).find(
    ({ severity, code }) => (severity === 'error' || !job.template) && !excused.includes(code),
  );
  if (fault) return { reason: fault.message };
  const { shortest } = job;
  if (shortest !== undefined) return yield* provePuzzle(level, draft.isTunable, { ...job, shortest });
  return yield* tuneWinRate(level, draft.isTunable, job, bots, random);
}

/** Drafts levels until one passes. `onAttempt` is told of each that does not. */
export function* makeOne(
  job: GenerateJob,
  plugins: readonly Plugin[],
  bots: readonly Bot[],
  onAttempt?: () => void,
  objection: Objection = () => undefined,
): Work<unknown, GeneratedLevel> {
  const { seed = 0, index, variation, attempts = job.shortest ? ATTEMPTS.puzzle : ATTEMPTS.level } = job;
  const packSeed = deriveSeed(seed, 0);
  const random = new Random(deriveSeed(deriveSeed(seed, index + 1), variation));
  const template = job.template && parseLevel({ plugins: [], ...job.template }, { plugins });
  const kinds = goalKindsFor(job, plugins);
  const [reasons, objections] = [new Map<string, number>(), new Map<string, number>()];
  const unlessObjected = <Made extends { level: Level }>(made: Made | Rejection): Made | Rejection => {
    const reason = 'reason' in made ? undefined : objection(made.level);
    return reason === undefined ? made : { reason, isObjection: true };
  };
  const draw = (way: Lesson): Draft | Rejection =>
    unlessObjected(
      template ? draftFromTemplate(template, job, way, random) : draftFromMotifs(job, way, plugins, random),
    );
  let lesson: Lesson = { goal: kinds[0], harshness: 2, addsCollect: job.moves !== undefined };
  for (let attempt = 0; attempt < attempts; attempt++) {
    yield;
    const turn = (packSeed >>> 16) + index + Math.floor(attempt / Math.max(5, attempts * SHARE_PER_GOAL));
    const goal = kinds[turn % kinds.length];
    lesson = goal === lesson.goal ? lesson : { ...lesson, goal, extraLayers: 0 };
    let draft = draw(lesson);
    for (let drawn = 1; !template && 'isObjection' in draft && drawn < DRAFTS_PER_ATTEMPT; drawn++) {
      yield;
      draft = draw(anotherWay(lesson, job, kinds, random));
    }
    const outcome = 'reason' in draft ? draft : unlessObjected(yield* finishDraft(draft, job, bots, random, objection));
    if ('reason' in outcome) {
      const tally = outcome.isObjection ? objections : reasons;
      tally.set(outcome.reason, (tally.get(outcome.reason) ?? 0) + 1);
      lesson = learn(lesson, outcome);
      onAttempt?.();
    } else if ('noun' in draft) {
      const name = template?.name ? numberLevel(template.name, index) : nameLevel(draft.noun, packSeed, index);
      const level = makeLevel({ ...outcome.level, name });
      return { level, verified: outcome.verified, attempts: attempt + 1 };
    }
  }
  const [reason, times] = [...(reasons.size > 0 ? reasons : objections)].sort((a, b) => b[1] - a[1])[0];
  throw optionFault(`level ${index + 1} could not be made: in ${times} of ${attempts} drafts, ${reason}`);
}

/** Makes a level that `generate` handed to its `helpers`. */
export function helpGenerate(job: GenerateJob, options: HelpGenerateOptions = {}): Promise<GeneratedLevel> {
  requireOptions(options, 'plugins', 'bots');
  requireOptions(job);
  for (const name of ['index', 'variation'] as const) checkWhole(name, job[name], 0);
  checkRequest({
    ...job,
    bot: job.bot === undefined ? undefined : botNamed(job.bot, options.bots),
    template: undefined,
    plugins: options.plugins,
  });
  const { plugins = [], bots = [], objection, signal } = options;
  if (objection !== undefined && typeof objection !== 'function')
    throw optionFault('expected objection to be a function');
  return runWork(makeOne(job, plugins ?? [], bots ?? [], undefined, objection), { signal });
}
