import { type int, setWord, word } from '../../engine/lanes.js';
import { Turn } from '../../engine/scratch.js';
import { Setting } from '../../engine/tables.js';
import { Row } from '../blockers/record.js';
import { Patience } from './record.js';

/** At the end of a move, works out which rows have been left alone for long enough. */
export function countQuietMoves(): void {
  let due = ~word(Turn.DamagedRows);
  for (let patience = word(Setting.Patiences); patience < word(Setting.PatiencesEnd); patience += Patience.Size) {
    const row = 1 << word(patience + Patience.Row);
    const at = word(patience + Patience.WaitedAt);
    const waited: int = (due & row) === 0 ? 0 : word(at) + 1;
    const isOver = waited === word(patience + Patience.Moves);
    setWord(at, isOver ? 0 : waited);
    if (!isOver) due &= ~row;
  }
  setWord(Turn.DueRows, due);
}

export function isDue(row: int): boolean {
  return ((word(Turn.DueRows) >> word(row + Row.Number)) & 1) !== 0;
}
