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
  private readonly rows: readonly Row[];

  /** `lines` are all those that could be rows; the likeliest of them show how the board is written. */
  constructor(lines: readonly Row[], isCell: IsCell) {
    this.isCell = isCell;
    const bare = lines.map(withoutFirstNumber);
    const likely = bare.filter((line) => this.shareOf(fieldsOf(line, isCell)) > 0.5);
    const rows = likely.length > 0 ? likely : bare;
    this.rows = rows;
    this.width = commonestLength(rows.map((line) => fieldsOf(line, isCell)).reverse());
    this.isSeparated = rows.length > 0 && isSeparated(rows[rows.length - 1]);
  }

  isRow(written: Row): boolean {
    const line = withoutFirstNumber(written);
    const text = trimFields(line.row);
    const cells = fieldsOf(line, (whole) => this.width === 1 && this.isCell(whole));
    const characters = [...text.replace(/[\s,;]/g, '')];
    const isAlike = isSeparated(line) === this.isSeparated;
    const fits = cells.length === this.width && isAlike;
    if (headingOf(written, this.isCell) && cells.length >= this.width - 2) return true;
    if (!this.isWorded(text, line)) {
      if (fits) return !isUnderline(text) && !/^\S+[:=] /.test(text);
      // A row with a cell or a separator too few or too many.
      const slack = Math.abs(characters.length - this.width);
      const enough = characters.length < 4 ? 1 : slack === 0 ? 0.5 : 0.75;
      return this.shareOf(cells) > (isAlike ? 0.5 : 0.99) || (slack < 2 && this.shareOf(characters) >= enough);
    }
    if (isSeparated(line) || this.width === 1)
      return fits && (this.shareOf(cells) > 0.5 || /^[^ ]*[,;\t]/.test(text.replace(', ', ' ')));
    const isValid = cells.length === this.width && this.shareOf(cells) === 1;
    if (!isValid || (this.isSeparated && CAPITALISED_WORD.test(text))) return false;
    const ways = 'if it is the title, put "name:" before it; if it is a row, put spaces between its cells';
    throw levelFault({ line: line.number }, `${quote(text)} reads as a word and as ${this.width} cells; ${ways}`);
  }

  /** A word is capitalised, or has a vowel and is in letters that the rest of the board does without. */
  private isWorded(text: string, { number }: Row): boolean {
    if (CAPITALISED_WORD.test(text)) return true;
    const word = /\b(?=\w*[aeiou])[a-z]{3,}\b/i.exec(text)?.[0] ?? '';
    const others = this.rows.flatMap((line) => (line.number === number ? [] : line.row)).join();
    if (others === '' || this.isCell(word)) return false;
    if (/^[a-z]+$/.test(word)) return new Set(word).size > 2 && !/[a-z]/.test(others);
    const strangers = [...new Set(word)].filter((letter) => !others.includes(letter));
    return (
      text.length === this.width && [...text].every(this.isCell) && strangers.length > 1 && strangers.includes('S')
    );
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
