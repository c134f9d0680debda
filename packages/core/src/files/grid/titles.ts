// Tells a title from a row. A row taken for a title would vanish silently, so doubt falls on the side of rows.
import { commonestLength, splitRow } from '../../level/rows.js';
import { isUnderline } from './frames.js';
import { LONGEST_ROW, type Row, trimFields } from './lines.js';

interface Look {
  readonly text: string;
  readonly cells: string[];
  /** The fraction of `cells` that are valid. */
  readonly share: number;
  readonly isSeparated: boolean;
}

const CAPITALISED_WORD = /\p{Lu}\p{Ll}{2}/u;
const ALPHABETS = [/[A-Z]/, /[a-z]/, /\d/, /[^\t -~]/];

export class RowJudge {
  readonly width: number;
  private readonly isCell: (text: string) => boolean;
  private readonly isSeparated: boolean;
  /** The kinds of character that the board is not written in. */
  private readonly unused: RegExp[];

  /** `lines` are all those that could be rows; the likeliest of them show how the board is written. */
  constructor(lines: readonly Row[], isCell: (text: string) => boolean) {
    this.isCell = isCell;
    const likely = lines.map((line) => this.lookAt(line)).filter(({ share }) => share > 0.5);
    this.width = commonestLength(likely.map(({ cells }) => cells).reverse());
    this.isSeparated = likely.at(-1)?.isSeparated ?? false;
    const rows = likely.filter(({ cells }) => cells.length === this.width);
    this.unused = ALPHABETS.filter((alphabet) => !rows.some(({ text }) => alphabet.test(text)));
  }

  isRow(line: Row): boolean {
    const { text, cells, share, isSeparated } = this.lookAt(line);
    const hasWord = CAPITALISED_WORD.test(text);
    if (cells.length === this.width) {
      if (share > 0.5 || (isSeparated && cells.every((cell) => cell.length <= 2))) return true;
      // Another game's walls and gaps, as in `##RB##`, may be all of a top row and appear nowhere else.
      if (cells.every((cell) => this.isCell(cell) || !/\p{L}/u.test(cell)))
        return !isUnderline(text) && (share > 0 || /^[ -~]+$/.test(text) || this.isInAlphabet(text));
      // Its gems, as in `ddfaff`, repeat more than the letters of a word do.
      const repeats = !this.isSeparated && /^[a-z]+$/i.test(text) && new Set(cells).size <= 0.75 * cells.length;
      return !hasWord && (share === 0.5 || repeats);
    }
    // A row with a cell or a separator too few or too many.
    const characters = [...text.replace(/[\s,;]/g, '')];
    const isNearWidth = Math.abs(characters.length - this.width) <= 1;
    if (hasWord) return isNearWidth && !isSeparated && !this.isSeparated && share === 1;
    if (share === 1 || (share > 0.5 && isSeparated === this.isSeparated)) return true;
    return isNearWidth && this.shareOf(characters) >= 0.75;
  }

  /** A line that is no row, though it is, or starts with, as many symbols as one. */
  isRowSized(line: Row): boolean {
    const { text, cells } = this.lookAt(line);
    const symbols = this.isSeparated ? cells : [...text.split(/[\s,;]/)[0]];
    return symbols.length === this.width && !CAPITALISED_WORD.test(text) && /^[ -~]*$/.test(text);
  }

  isComment(line: Row): boolean {
    const { text, cells } = this.lookAt(line);
    const isWall = cells.length === this.width && !/\p{L}{2}/u.test(text);
    return /^(#|\/\/)/.test(text) && !isWall && !this.isRow(line);
  }

  /** Parts a whole row, written as the others are, from the words after it. */
  splitNote({ row }: Row): [row: string, note: string] | undefined {
    const fields = this.isSeparated ? this.width : 1;
    const parts = new RegExp(`^([\\s,;]*(?:[^\\s,;]+[\\s,;]+){${fields}})(.*\\p{Ll}{2}.*)$`, 'u');
    const [, start, note] = (this.width > 2 && row.length < LONGEST_ROW && parts.exec(row)) || [];
    if (!start || !this.isInAlphabet(start) || /[a-z]{2}/.test(start)) return undefined;
    const cells = splitRow(trimFields(start), this.isCell);
    const isNote = ![...note.split(/[\s,;]/)[0]].every(this.isCell) && !this.isCell(note.split(/[\s,;]/)[0]);
    return cells.length === this.width && cells.every(this.isCell) && isNote ? [start, trimFields(note)] : undefined;
  }

  private isInAlphabet(text: string): boolean {
    return !this.unused.some((alphabet) => alphabet.test(text));
  }

  private shareOf(cells: readonly string[]): number {
    const written = cells.filter(Boolean);
    return written.filter(this.isCell).length / Math.max(1, written.length);
  }

  private lookAt({ row }: Row): Look {
    const text = trimFields(row.slice(0, LONGEST_ROW));
    const cells = splitRow(text, this.isCell);
    return { text, cells, share: this.shareOf(cells), isSeparated: /[\s,;]/.test(text) };
  }
}
