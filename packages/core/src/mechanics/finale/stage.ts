import { hasColor, mark, replaceGem, specialCode } from '../../engine/cells.js';
import { chooseCell, nextChoice } from '../../engine/chance.js';
import { Event } from '../../engine/events.js';
import { addScore } from '../../engine/goals.js';
import { decide, report } from '../../engine/host.js';
import { COLUMNS, type int, max, min, setWord, span, word, write } from '../../engine/lanes.js';
import { activeSpecials, clearPlane, hasCells, plainGems } from '../../engine/planes.js';
import { playNextRound } from '../../engine/play/cascade.js';
import { Question } from '../../engine/questions.js';
import { Turn } from '../../engine/scratch.js';
import { Head, Kind, Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { addToFootprint, allColumns } from '../../engine/words.js';

const MAX_LASERS: int = 30;

function makeLasers(lasers: int): void {
  clearPlane(Plane.Spare);
  for (let made: int = 0; made < lasers; made++) {
    for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Candidates, x, plainGems(x));
    const cell = chooseCell(Plane.Candidates, Question.Special);
    if (cell < 0) break;
    const kind = decide(Question.Laser, nextChoice() < 0 ? Kind.RowLaser : Kind.ColumnLaser, 0, 0);
    replaceGem(cell, specialCode(kind), hasColor(kind));
    mark(Plane.Spare, cell);
  }
  report(Event.Transformed, Plane.Spare);
}

export function playFinale(): void {
  const moves = max(0, word(Head.MovesLeft));
  const each = word(Setting.SpareMovePoints);
  addToFootprint(allColumns());
  addScore(each, moves);
  report(Event.Finale, moves, each);
  makeLasers(min(moves, MAX_LASERS));
  const last = word(Turn.Rounds) + word(Setting.MaxCascades);
  do {
    for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Blast, x, activeSpecials(x));
    setWord(Turn.IsStruck, hasCells(Plane.Blast) ? 1 : 0);
  } while (playNextRound(last));
}
