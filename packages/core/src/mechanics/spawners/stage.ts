import { replaceGem, unmark } from '../../engine/cells.js';
import { Chance, drawCell, nextChoice } from '../../engine/chance.js';
import { decide } from '../../engine/host.js';
import { and, COLUMNS, count, type int, min, nthCell, read, setWord, span, word, write } from '../../engine/lanes.js';
import { clearPlane, countCells, hasCells, ofKind, plainGems } from '../../engine/planes.js';
import { Question } from '../../engine/questions.js';
import { Turn, Work } from '../../engine/scratch.js';
import { Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { addTo } from '../../engine/words.js';
import { layOver } from '../blockers/covers.js';
import { Spawner } from './record.js';

/** A move has begun. Waits stop growing once they are over, so that equal positions stay equal. */
export function ageSpawners(): void {
  for (let spawner = word(Setting.Spawners); spawner < word(Setting.SpawnersEnd); spawner += Spawner.Size) {
    const waitAt = word(spawner + Spawner.WaitAt);
    setWord(waitAt, min(word(waitAt) + 1, word(spawner + Spawner.Every)));
  }
}

/** A settling has begun. */
export function beginSpawning(): void {
  let givenAt: int = Work.Spawned;
  for (let spawner = word(Setting.Spawners); spawner < word(Setting.SpawnersEnd); spawner += Spawner.Size)
    setWord(givenAt++, 0);
  setWord(Turn.Delivered, 0);
  clearPlane(Plane.Fresh);
}

function countOwnKind(spawner: int): int {
  const kind = word(spawner + Spawner.Kind);
  if (kind < 0) return countCells(word(spawner + Spawner.Tag));
  let specials: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) specials += count(ofKind(x, kind));
  return specials;
}

function mayGive(spawner: int, held: int, givenAt: int): boolean {
  if (word(word(spawner + Spawner.StockAt)) === 0 || held >= word(spawner + Spawner.Max)) return false;
  return word(givenAt) === 0 || word(givenAt) < countCells(Plane.Cells);
}

function isWanted(spawner: int, held: int): boolean {
  const left = word(spawner + Spawner.Tag) === word(Setting.Ingredients) ? word(Turn.Delivered) : 0;
  const every = word(spawner + Spawner.Every);
  return held + left < word(spawner + Spawner.Min) || (every > 0 && word(word(spawner + Spawner.WaitAt)) === every);
}

function give(spawner: int, cell: int, givenAt: int): void {
  const stockAt = word(spawner + Spawner.StockAt);
  if (word(spawner + Spawner.Coat) !== 0) layOver(cell, word(spawner + Spawner.Coat), word(spawner + Spawner.Code));
  else replaceGem(cell, word(spawner + Spawner.Code), word(spawner + Spawner.KeepsColor) !== 0);
  unmark(Plane.Candidates, cell);
  if (word(stockAt) > 0) addTo(stockAt, -1);
  setWord(word(spawner + Spawner.WaitAt), 0);
  addTo(givenAt, 1);
}

/** @inline */
function takeTurn(spawner: int, givenAt: int): void {
  for (let x: int = 0; x < span(); x += COLUMNS)
    write(Plane.Candidates, x, and(and(read(Plane.Fresh, x), read(word(spawner + Spawner.Watched), x)), plainGems(x)));
  if (!hasCells(Plane.Candidates)) return;
  let held = countOwnKind(spawner);
  while (isWanted(spawner, held) && mayGive(spawner, held, givenAt) && hasCells(Plane.Candidates)) {
    give(spawner, decide(Question.Gift, drawCell(Plane.Candidates), spawner, 0), givenAt);
    held++;
  }
  const share = word(spawner + Spawner.Share);
  let place: int = 0;
  for (let left = share > 0 && mayGive(spawner, held, givenAt) ? countCells(Plane.Candidates) : 0; left > 0; left--) {
    const isLucky: int = nextChoice() >>> (32 - Chance.DrawBits) < share ? 1 : 0;
    if (decide(Question.Share, isLucky, spawner, place) === 0) place++;
    else {
      give(spawner, nthCell(Plane.Candidates, place), givenAt);
      if (!mayGive(spawner, ++held, givenAt)) return;
    }
  }
}

/** Offers the gems that have just entered to each spawner in turn. */
export function runSpawners(): void {
  if (word(Turn.IsOpening) !== 0) return;
  let givenAt: int = Work.Spawned;
  for (let spawner = word(Setting.Spawners); spawner < word(Setting.SpawnersEnd); spawner += Spawner.Size)
    takeTurn(spawner, givenAt++);
  clearPlane(Plane.Fresh);
}
