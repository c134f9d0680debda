// A whole move: the action, its rounds, the end of the move, and the outcome.

import { performIdleActs } from '../../mechanics/actions/stage.js';
import { shiftBelts } from '../../mechanics/belts/stage.js';
import { tickCountdowns } from '../../mechanics/countdowns/stage.js';
import { playFinale } from '../../mechanics/finale/stage.js';
import { countQuietMoves } from '../../mechanics/patience/stage.js';
import { shuffleIfDead } from '../../mechanics/shuffle/stage.js';
import { ageSpawners } from '../../mechanics/spawners/stage.js';
import { spreadBlockers } from '../../mechanics/spreading/stage.js';
import { Event } from '../events.js';
import { checkWin } from '../goals.js';
import { report } from '../host.js';
import { type int, word } from '../lanes.js';
import { Turn } from '../scratch.js';
import { Flag, Head, Move } from '../state.js';
import { Feature, Obstacle } from '../tables.js';
import { addTo, hasFlag, hasObstacle, setFlag, uses } from '../words.js';
import { beginTurn, cascade, swap } from './cascade.js';
import { firstCellOf, secondCellOf } from './moves.js';
import { strike } from './strike.js';

function hasEndOfMove(): boolean {
  return uses(Feature.Belts | Feature.Spreading | Feature.Countdowns) || hasObstacle(Obstacle.IdleActs);
}

/** Each rule is skipped once the goals are met. */
function endMove(): void {
  if (uses(Feature.Belts)) {
    shiftBelts();
    if (checkWin()) return;
  }
  countQuietMoves();
  if (uses(Feature.Spreading) && spreadBlockers()) return;
  if (hasObstacle(Obstacle.IdleActs) && performIdleActs() && checkWin()) return;
  if (uses(Feature.Countdowns)) tickCountdowns();
}

/** Plays a legal move as far as it decides a win. A search that looks no further can leave out `conclude`. */
export function resolveMove(move: int): void {
  beginTurn();
  // A kernel may be played on past a win, with the goals judged afresh.
  setFlag(Flag.Won, false);
  if (uses(Feature.Spawners)) ageSpawners();
  const first = firstCellOf(move);
  if (move >= Move.Tap) report(Event.Tapped, first);
  if (move >= Move.Tap) strike(first);
  else swap(first, secondCellOf(move), uses(Feature.FreeSwaps));
  cascade();
  if (word(Head.MovesLeft) > 0) addTo(Head.MovesLeft, -1);
  if (!checkWin() && hasEndOfMove() && word(Turn.OnlyCertain) === 0) endMove();
}

/** The finale of a game that is won, or the shuffle of a dead board. */
export function conclude(): void {
  if (!hasFlag(Flag.Won)) shuffleIfDead();
  else if (uses(Feature.Finale) && !hasFlag(Flag.NoChance)) playFinale();
}

export function playMove(move: int): void {
  resolveMove(move);
  conclude();
}
