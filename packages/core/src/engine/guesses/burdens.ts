import { countRow } from '../../mechanics/blockers/left.js';
import { type int, type real, word } from '../lanes.js';
import { Burden, Parts } from '../records/need.js';
import { Setting } from '../tables.js';

/** What the obstacles cost whatever the goals, in moves. One that acts when it is left alone costs more as its time nears. */
export function burdens(): real {
  let price: real = 0;
  for (let burden = word(Setting.Burdens); burden < word(Setting.BurdensEnd); burden += Burden.Size) {
    const row = word(burden + Burden.Row);
    const waited: int = word(burden + Burden.WaitedAt) === 0 ? 0 : word(word(burden + Burden.WaitedAt));
    price += word(burden + Burden.Price) * countRow(row, true);
    if (waited > 0) price += word(burden + Burden.WaitPrice) * waited * countRow(row, false);
  }
  return price / Parts.Whole;
}
