import { anyOf, hasShape, maybe, requireShape } from '../arguments.js';
import { lowestBit } from '../kernel/bits.js';
import { compile } from '../kernel/compile.js';
import { columnAt, encodePiece, putPiece } from '../kernel/pieces.js';
import { describeMatches, groupMatches } from '../kernel/play/matches.js';
import { forgetMatches, markMatches } from '../kernel/play/runs.js';
import type { Match } from '../kernel/recorder.js';
import { claimScratch, releaseScratch, scratch, workingBoard } from '../kernel/scratch.js';
import { Slot } from '../kernel/slots.js';
import type { Grid } from '../level/level.js';
import { parseLevel } from '../level/parse-level.js';
import { RULES } from '../level/require-parsed.js';
import { readBoard } from '../level/rows.js';
import { parseTile, type Tile } from '../level/tile.js';
import type { Rules } from '../rules/tables.js';
import { type Board, boardRows } from './board.js';

/** The matches on a game's board, or on rows written as in a level file. Pass `level.rules` for other than the standard ones. */
export function findMatches(board: Board | readonly string[] | Grid<string>, rules?: Rules): Match[] {
  requireShape(rules, maybe(RULES), 'level.rules');
  const isWritten = hasShape(board, [anyOf('string', ['string'])]);
  const rows = isWritten ? (board as string[]) : boardRows(board as Board, rules?.effects, rules?.blockers);
  const standard = parseLevel({ board: '.' });
  const { effects, blockers } = rules ?? standard.rules;
  const cells = readBoard([...rows], { specials: effects, blockers });
  const m = compile({
    ...standard,
    rules: rules ?? standard.rules,
    board: cells,
    width: cells[0].length,
    height: cells.length,
  });
  m.working.fill(0);
  for (const [row, texts] of cells.entries()) {
    for (const [x, text] of texts.entries()) {
      putPiece(
        m,
        workingBoard,
        columnAt(m, x),
        m.height - 1 - row,
        encodePiece(parseTile(text, effects) as Tile, m.kindNames),
      );
    }
  }
  claimScratch();
  const columns = markMatches(m);
  for (let rest = columns; rest !== 0; rest &= rest - 1)
    scratch[Slot.Run + lowestBit(rest)] = scratch[Slot.Hit + lowestBit(rest)];
  forgetMatches(columns);
  const runs: number[][] = [];
  groupMatches(m, columns, -1, -1, runs);
  releaseScratch();
  return describeMatches(m, runs);
}
