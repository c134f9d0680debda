// Tells a title from a row. A row taken for a title would vanish silently, so doubt falls on the side of rows.
import { commonestLength, splitRow } from '../../level/rows.js';
import { type Line, trimFields, withoutQuotes } from './lines.js';

/** More than any row can need; the rest of a longer line says nothing new. */
const SAMPLE_LENGTH = 2000;

interface Look {
  readonly text: string;
  readonly cells: string[];
  /** The fraction of `cells` that are valid. */
  readonly share: number;
  readonly isSeparated: boolean;
}

export class RowJudge {
  private readonly isCell: (text: string) => boolean;
  private readonly width: number;
  private readonly isSeparated: boolean;

  /** `lines` are all those that could be rows; the likeliest of them show how the board is written. */
  constructor(lines: readonly Line[], isCell: (text: string) => boolean) {
    this.isCell = isCell;
    const likely = lines.map((line) => this.lookAt(line)).filter(({ share }) => share > 0.5);
    this.width = commonestLength(likely.map(({ cells }) => cells).reverse());
    this.isSeparated = likely.at(-1)?.isSeparated ?? false;
  }

  isRow(line: Line): boolean {
    const { text, cells, share, isSeparated } = this.lookAt(line);
    const hasWord = /\p{Lu}\p{Ll}{2}/u.test(text);
    if (cells.length === this.width) {
      if (share > 0.5) return true;
      if (isColumnLetters(cells)) return false;
      // Another game's walls and gaps, as in `##RB##`, may be most of a top row and appear nowhere else.
      const isOnlyMarks = cells.every((cell) => this.isCell(cell) || !/\p{L}/u.test(cell));
      if (isOnlyMarks && (share > 0 || text.startsWith('#'))) return true;
      return (share === 0.5 && !hasWord) || (isSeparated && cells.every((cell) => cell.length <= 2));
    }
    // A row with a cell or a separator too few or too many.
    const characters = [...text.replace(/[\s,;]/g, '')];
    const isNearWidth = Math.abs(characters.length - this.width) <= 1;
    if (hasWord) return isNearWidth && !isSeparated && !this.isSeparated && share === 1;
    if (share === 1 || (share > 0.5 && isSeparated === this.isSeparated)) return true;
    return isNearWidth && this.shareOf(characters) >= 0.75;
  }

  isComment(line: Line): boolean {
    const { text, cells } = this.lookAt(line);
    const isWall = cells.length === this.width && !/\p{L}{2}/u.test(text);
    return /^(#|\/\/)/.test(text) && !isWall && !this.isRow(line);
  }

  private shareOf(cells: readonly string[]): number {
    const written = cells.filter(Boolean);
    return written.filter(this.isCell).length / Math.max(1, written.length);
  }

  private lookAt(line: Line): Look {
    const text = trimFields(withoutQuotes(line.text.slice(0, SAMPLE_LENGTH)));
    const cells = splitRow(text, this.isCell);
    return { text, cells, share: this.shareOf(cells), isSeparated: /[\s,;]/.test(text) };
  }
}

/** The heading `A B C D ...` of a sheet. */
export function isColumnLetters(cells: readonly string[]): boolean {
  return cells.length > 2 && 'abcdefghijklmnopqrstuvwxyz'.startsWith(cells.join('').toLowerCase());
}
