// Tells a title from a row. A line that could be either is a row, so that it is refused and never vanishes.
import { quote } from '../../error.js';
import { levelFault } from '../../level/fault.js';
import { commonestLength } from '../../level/rows.js';
import { isUnderline } from './frames.js';
import { headingOf, withoutFirstNumber } from './labels.js';
import { fieldsOf, type IsCell, type Row, trimFields } from './lines.js';

const CAPITALISED_WORD = /\p{Lu}\p{Ll}{2}/u;
const isSeparated = ({ row }: Row): boolean => /[\s,;]/.test(trimFields(row));

export class RowJudge {
  private readonly width: number;
  private readonly isCell: IsCell;
  private readonly isSeparated: boolean;

  /** `lines` are all those that could be rows; the likeliest of them show how the board is written. */
  constructor(lines: readonly Row[], isCell: IsCell) {
    this.isCell = isCell;
    const bare = lines.map(withoutFirstNumber);
    const likely = bare.filter((line) => this.shareOf(fieldsOf(line, isCell)) > 0.5);
    const rows = likely.length > 0 ? likely : bare;
    this.width = commonestLength(rows.map((line) => fieldsOf(line, isCell)).reverse());
    this.isSeparated = rows.length > 0 && isSeparated(rows[rows.length - 1]);
  }

  isRow(written: Row): boolean {
    const line = withoutFirstNumber(written);
    const text = trimFields(line.row);
    const cells = fieldsOf(line, (whole) => this.width === 1 && this.isCell(whole));
    const fits = cells.length === this.width && isSeparated(line) === this.isSeparated;
    if (headingOf(written, this.isCell) && cells.length >= this.width - 2) return true;
    if (CAPITALISED_WORD.test(text)) {
      if (this.isSeparated) return fits && (this.shareOf(cells) > 0.5 || /^[^ ]*[,;\t]/.test(text.replace(', ', ' ')));
      if (!fits || this.shareOf(cells) < 1 || this.isCell(text)) return fits && this.isCell(text);
      const ways = 'if it is the title, put "name:" before it; if it is a row, write it in capitals';
      throw levelFault({ line: line.number }, `${quote(text)} reads as a word and as ${this.width} cells; ${ways}`);
    }
    if (fits) return !isUnderline(text) && !/^\S+[:=] /.test(text);
    // A row with a cell or a separator too few or too many.
    const characters = [...text.replace(/[\s,;]/g, '')];
    const isNearWidth = Math.abs(characters.length - this.width) <= 1;
    const isAlike = isSeparated(line) === this.isSeparated;
    return this.shareOf(cells) > (isAlike ? 0.5 : 0.99) || (isNearWidth && this.shareOf(characters) >= 0.5);
  }

  isComment(line: Row): boolean {
    const words = line.row.split(/[\s,;]+/).slice(1);
    const hasWord = words.some((word) => /\p{Ll}{2}/u.test(word) && !this.isCell(word));
    return /^[\s,;]*(#|\/\/)/.test(line.row) && (hasWord || !this.isRow(line));
  }

  /** Parts a whole row from the words after it. */
  splitNote({ row, ...line }: Row): [row: string, note: string] | undefined {
    const parts = new RegExp(
      `^([\\s,;]*(?:[^\\s,;]+[\\s,;]+){${this.isSeparated ? this.width : 1}})(.*\\p{Ll}{3}.*)$`,
      'u',
    );
    const [, start, note] = (this.width > 2 && row.length < 400 && parts.exec(row)) || [];
    if (!start || CAPITALISED_WORD.test(start) || (!this.isSeparated && /[a-z]{2}|^\d+\s*$/.test(start)))
      return undefined;
    const cells = fieldsOf({ ...line, row: start }, this.isCell);
    const [word] = note.split(/[\s,;]/);
    const isNote = !this.isCell(word) && ![...word].every(this.isCell);
    return cells.length === this.width && cells.every(this.isCell) && isNote ? [start, trimFields(note)] : undefined;
  }

  private shareOf(cells: readonly string[]): number {
    const written = cells.filter(Boolean);
    return written.filter(this.isCell).length / Math.max(1, written.length);
  }
}
