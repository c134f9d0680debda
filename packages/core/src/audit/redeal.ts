// A deal and a shuffle are too much chance to log piece by piece. Each ends its action, so the logged board shows it.
import { readBoard } from '../game/read-board.js';
import type { Moment, Referee } from '../game/referee.js';
import { recolor } from '../kernel/actions.js';
import { drawnMatches, tileIn } from '../level/drawing.js';
import { positionsOf, valueAt } from '../level/grid.js';
import type { Position } from '../level/position.js';
import { type Color, colorOfSymbol, type PieceParts } from '../level/tile.js';

export interface Redeal {
  readonly moment: Moment;
  /** Why the rules could not have given those colours. */
  readonly fault?: string;
}

type Colors = [Position, Color][];

/** The colours that the log has for those of some cells that hold a coloured piece. */
function loggedColors({ runner }: Referee, { board }: Moment, rows: readonly string[], cells: Position[]): Colors {
  const texts = rows.map((row) => row.split(' '));
  return cells.flatMap((at): Colors => {
    const color = (tileIn(runner.level, valueAt(texts, at) as string) as PieceParts | undefined)?.color;
    return color && valueAt(board, at)?.piece?.color ? [[at, color]] : [];
  });
}

function withColors({ runner }: Referee, moment: Moment, colors: Colors): Redeal {
  runner.load(moment.words);
  const hadMatch = recolor([]);
  const fault = recolor(colors) && !hadMatch ? 'it holds a match' : undefined;
  let nextId = 1;
  const board = readBoard(runner, () => nextId++);
  return { moment: { ...moment, words: runner.working.slice(), board, nextId }, fault };
}

/** The opening, with the log's colours wherever the level leaves them to chance. It must be the last thing played. */
export function dealAsLogged(referee: Referee, rows: readonly string[]): Redeal {
  const { runner, opening } = referee;
  const { level } = runner;
  const mayMove = runner.readTurn().shuffled || level.board.flat().includes('.') || drawnMatches(level).length > 0;
  const isOpen = (at: Position): boolean =>
    mayMove || colorOfSymbol((valueAt(level.board, at) as string)[0]) !== valueAt(opening.board, at)?.piece?.color;
  return withColors(referee, opening, loggedColors(referee, opening, rows, positionsOf(level.board).filter(isOpen)));
}

/** A moment just after a shuffle, with the plain gems where the log has them. */
export function shuffleAsLogged(referee: Referee, moment: Moment, rows: readonly string[]): Redeal {
  const { board } = moment;
  const gems = positionsOf(board).filter((at) => {
    const { piece, cover } = valueAt(board, at) ?? {};
    return piece?.kind === 'gem' && !cover && !piece.coat && piece.countdown === undefined;
  });
  const colors = loggedColors(referee, moment, rows, gems);
  const [ours, theirs] = [gems.map((at) => valueAt(board, at)?.piece?.color), colors.map(([, color]) => color)];
  const redeal = withColors(referee, moment, colors);
  if (ours.sort().join() !== theirs.sort().join())
    return { ...redeal, fault: 'it does not keep the gems that the board had' };
  const hasMove = referee.describe(redeal.moment, [], false).legalMoves.length > 0;
  return hasMove ? redeal : { ...redeal, fault: 'it has no move' };
}
