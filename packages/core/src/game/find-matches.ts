import { anyOf, hasShape, maybe, requireShape } from '../arguments.js';
import { drawLevel } from '../kernel/actions.js';
import { type Match, matchesOnBoard } from '../kernel/display/matches.js';
import type { Grid } from '../level/level.js';
import { parseLevel } from '../level/parse-level.js';
import { RULES } from '../level/require-parsed.js';
import { readBoard } from '../level/rows.js';
import type { Rules } from '../rules/tables.js';
import { type Board, boardRows } from './board.js';

/** The matches on a game's board, or on rows written as in a level file. Pass `level.rules` for other than the standard ones. */
export function findMatches(board: Board | readonly string[] | Grid<string>, rules?: Rules): Match[] {
  requireShape(rules, maybe(RULES), 'level.rules');
  const isWritten = hasShape(board, [anyOf('string', ['string'])]);
  const standard = parseLevel({ board: '.' });
  const { effects, blockers } = rules ?? standard.rules;
  const rows = isWritten ? (board as string[]) : boardRows(board as Board, effects, blockers);
  const cells = readBoard([...rows], { specials: effects, blockers });
  const size = { width: cells[0].length, height: cells.length };
  return matchesOnBoard(drawLevel({ ...standard, rules: rules ?? standard.rules, board: cells, ...size }));
}
