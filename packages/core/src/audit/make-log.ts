import { requireShape } from '../arguments.js';
import { GemfallError } from '../error.js';
import { FILE_LIMITS } from '../files/limits.js';
import { createReferee } from '../game/referee.js';
import { type Chooser, withChance } from '../kernel/outside-chance.js';
import { parseAction } from '../level/action.js';
import { withSeed } from '../level/deal.js';
import type { Level } from '../level/level.js';
import { makeLevel } from '../level/make-level.js';
import { makePosition } from '../level/position.js';
import { requireParsed } from '../level/require-parsed.js';
import { factsOf, LOG_VERSION, rowsOf } from './log.js';
import { Story } from './story.js';

/** Plays moves and boosters on the level's seed, and returns their log, with all that `auditLog` can compare. */
export function makeLog(level: Level, moves: readonly string[]): string {
  requireParsed(level);
  requireShape(moves, ['string'], 'a list of moves as text');
  const dealt = withSeed(level);
  const referee = createReferee(dealt);
  let moment = referee.opening;
  let state = referee.describe(moment, [], false);
  const lines: object[] = [{ logVersion: LOG_VERSION, level: makeLevel(dealt), ...factsOf(level, state) }];
  for (const action of moves.map(parseAction)) {
    const [picks, choices]: string[][] = [[], []];
    const listener: Chooser = {
      pick(_rule, _options, own) {
        picks.push(makePosition(own));
        return own;
      },
      choose(_rule, _options, own) {
        choices.push(own);
        return own;
      },
    };
    const [next, turn] = withChance(referee.runner, listener, null, () => referee.play(moment, state, action, false));
    const { entered, boards } = new Story(level, referee.runner.tables.chutes, moment.board, turn.steps);
    [moment, state] = [next, turn.state];
    const rounds = boards.map((board) => rowsOf(level, board));
    lines.push({ move: turn.move, entered, picks, choices, boards: rounds, ...factsOf(level, state) });
  }
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  if (new TextEncoder().encode(text).length <= FILE_LIMITS.bytes) return text;
  throw new GemfallError('invalid-log', `the log would pass the limit of ${FILE_LIMITS.bytes} bytes; give fewer moves`);
}
