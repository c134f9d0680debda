import { anyOf, requireOptions, requireShape } from '../arguments.js';
import { createReferee, type Moment, type Referee } from '../game/referee.js';
import type { GameState } from '../game/step.js';
import { withChance } from '../kernel/outside-chance.js';
import { isBooster, parseAction } from '../level/action.js';
import type { Level } from '../level/level.js';
import { inReadingOrder, makePosition } from '../level/position.js';
import { requireParseOptions } from '../level/require-parsed.js';
import { compareFacts, compareGrids, type Difference, type Mismatch } from './difference.js';
import { type Facts, factsOf, type LoggedAction, rowsOf } from './log.js';
import { LoggedChance, type Objection } from './logged-chance.js';
import { type LogOptions, readLog } from './read-log.js';
import { dealAsLogged, shuffleAsLogged } from './redeal.js';
import { contentOf, layersAt, Story } from './story.js';

export type AuditOptions = LogOptions;

export type Audit =
  { readonly status: 'same'; readonly actions: number } | ({ readonly status: 'differs' } & Difference);

type Finding = Mismatch & Pick<Difference, 'round' | 'rule'>;

interface Played {
  readonly moment: Moment;
  readonly state: GameState;
  readonly finding?: Finding;
}

/** An objection knows its round and rule, so it speaks for whatever else differs. */
function weighUp(logged: Facts, played: Facts, found: Finding | undefined, objection?: Objection): Finding | undefined {
  if (!objection) return found;
  const shown = found ?? { shows: 'board', logged: logged.board, played: played.board };
  return { ...shown, ...objection, cells: found?.cells.length ? found.cells : objection.cells };
}

/** The first round that began on another board than the log's. */
function compareRounds(
  level: Level,
  { boards }: LoggedAction,
  story: Story,
): (Finding & { before: number }) | undefined {
  for (const [done, rows] of (boards ?? []).slice(0, story.boards.length).entries()) {
    const mismatch = compareGrids('board', rows, rowsOf(level, story.boards[done]));
    if (!mismatch) continue;
    const { round = done || null, rule = null } = story.blame(mismatch.cells, contentOf, done) ?? {};
    return { ...mismatch, message: `as round ${done + 1} begins, ${mismatch.message}`, round, rule, before: done + 1 };
  }
  return undefined;
}

function playAction(referee: Referee, from: Played, logged: LoggedAction): Played {
  const { runner } = referee;
  const { level } = runner;
  const action = parseAction(logged.move);
  const refusal = referee.whyIllegal(from.moment, from.state, action);
  if (refusal) {
    const cells = isBooster(action) ? [] : [action.from, action.to];
    const objection = { round: null, rule: 'legal moves', message: `the rules refuse it: ${refusal}`, cells };
    return { ...from, finding: weighUp(logged, factsOf(level, from.state), undefined, objection) };
  }

  const chance = new LoggedChance(level, logged, () => runner.readTurn().rounds);
  const [after, turn] = withChance(runner, chance, chance, () => referee.play(from.moment, from.state, action, false));
  const story = new Story(level, runner.tables.chutes, from.moment.board, turn.steps);
  const isShuffled = turn.steps.some(({ type }) => type === 'shuffle');
  const { moment, fault } = isShuffled
    ? shuffleAsLogged(referee, after, logged.board)
    : { moment: after, fault: undefined };
  const state = isShuffled ? referee.describe(moment, turn.state.moves, false) : turn.state;
  const played = factsOf(level, state);

  let objection = chance.firstObjection(story);
  if (fault)
    objection ??= {
      round: null,
      rule: 'shuffling',
      message: `the rules shuffle here, and the log's board is no shuffle: ${fault}`,
      cells: [],
    };
  if (logged.boards && logged.boards.length !== story.boards.length) {
    const message = `the log has ${logged.boards.length} rounds, and the rules play ${story.boards.length}`;
    objection ??= {
      round: Math.min(logged.boards.length, story.boards.length) + 1,
      rule: 'matching',
      message,
      cells: [],
    };
  }
  const early = compareRounds(level, logged, story);
  if (early && (objection?.round ?? Infinity) >= early.before) return { moment, state, finding: early };

  const mismatch = compareFacts(level, logged, played);
  const part =
    mismatch?.logged.join() === mismatch?.played.join() || mismatch?.shows !== 'board' ? layersAt : contentOf;
  const found = mismatch && { round: null, rule: null, ...mismatch, ...story.blame(mismatch.cells, part) };
  return { moment, state, finding: weighUp(logged, played, found, objection) };
}

function open(referee: Referee, logged: Facts): Played {
  const { moment, fault } = dealAsLogged(referee, logged.board);
  const state = referee.describe(moment, [], false);
  const played = factsOf(referee.runner.level, state);
  const mismatch = compareFacts(referee.runner.level, logged, played);
  const cause = { round: null, rule: 'the opening' };
  const objection =
    fault && !mismatch ? { ...cause, message: `the rules deal no such board: ${fault}`, cells: [] } : undefined;
  return { moment, state, finding: weighUp(logged, played, mismatch && { ...mismatch, ...cause }, objection) };
}

function differs(at: number, line: number, move: string | null, finding: Finding): Audit {
  const { round, rule, message, shows, logged, played } = finding;
  const cells = [...new Set(finding.cells.toSorted(inReadingOrder).map(makePosition))];
  return { status: 'differs', at, line, move, cells, round, rule, message, shows, logged, played };
}

/** Plays a game's log with that game's chance, and finds the first difference. Throws a GemfallError if it cannot be read. */
export function auditLog(log: string | Uint8Array, options: AuditOptions = {}): Audit {
  requireShape(log, anyOf('string', ArrayBuffer.isView), 'text or a Uint8Array');
  requireParseOptions(options);
  requireOptions(options, { levelAt: ['function', 'a function'] });
  const { level, opening, actions } = readLog(log, options);
  const referee = createReferee(level);
  let now = open(referee, opening);
  if (now.finding) return differs(0, opening.line, null, now.finding);
  for (const [index, action] of actions.entries()) {
    now = playAction(referee, now, action);
    if (now.finding) return differs(index + 1, action.line, action.move, now.finding);
  }
  return { status: 'same', actions: actions.length };
}
