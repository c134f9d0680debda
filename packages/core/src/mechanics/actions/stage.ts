import { Event } from '../../engine/events.js';
import { report } from '../../engine/host.js';
import { and, COLUMNS, type int, read, setWord, span, word, write } from '../../engine/lanes.js';
import { ofKind } from '../../engine/planes.js';
import { findMatches } from '../../engine/play/matches.js';
import { Turn, Work } from '../../engine/scratch.js';
import { Flag, Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { setFlag } from '../../engine/words.js';
import { exposed } from '../blockers/reach.js';
import { Row } from '../blockers/record.js';
import { countInGroup, excludeGroup, firstCellOfGroup, isStanding } from '../groups/cells.js';
import { Group } from '../groups/record.js';
import { isDue } from '../patience/stage.js';
import { actorOf, actsEnd, deedsEnd, firstCellOfAct, forgetActs, queueAct, queueCells } from './queue.js';
import { Act, Actor, Deed, Verb } from './record.js';
import { leaveThings, putThings } from './things.js';

/** Queues the specials that are about to be cleared. */
export function queueClearedSpecials(): void {
  let number: int = 0;
  for (let actor = word(Setting.Actors); actor < word(Setting.ActorsEnd); actor += Actor.Size) {
    const kind = word(actor + Actor.Kind);
    if (kind >= 0) {
      for (let x: int = 0; x < span(); x += COLUMNS)
        write(Plane.Spare, x, and(read(Plane.Cleared, x), ofKind(x, kind)));
      queueCells(number, Plane.Spare, Plane.Blank);
    }
    number++;
  }
}

function perform(act: int, first: int, end: int): void {
  for (let deed = first; deed < end; deed += Deed.Size) {
    const verb = word(deed + Deed.Verb);
    if (verb === Verb.Leave) leaveThings(act, deed);
    else if (verb === Verb.Put) putThings(act, deed);
    else setWord(Turn.HasFuses, 1);
    report(Event.Acted, act >> Act.ActorShift, firstCellOfAct(act), verb);
  }
}

/** What the things that a round has hit do about it. */
export function performActs(): void {
  if (word(Turn.OnlyCertain) !== 0) return;
  for (let at: int = Work.Acts; at < actsEnd(); at++)
    perform(word(at), word(actorOf(word(at)) + Actor.OnHit), deedsEnd(word(at)));
}

function queueUncovered(number: int, row: int): void {
  for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Spare, x, exposed(row, x));
  for (let group = word(row + Row.Groups); group < word(row + Row.GroupsEnd); group += Group.Size) {
    if (!isStanding(group)) continue;
    if (countInGroup(group, Plane.Spare) === word(group + Group.Cells))
      queueAct(number, firstCellOfGroup(group), group, false);
    excludeGroup(Plane.Spare, group);
  }
  queueCells(number, Plane.Spare, Plane.Spare);
}

/** What the rows that are due do at the end of a move. Returns whether any did anything. */
export function performIdleActs(): boolean {
  let hasActed = false;
  let number: int = -1;
  for (let actor = word(Setting.Actors); actor < word(Setting.ActorsEnd); actor += Actor.Size) {
    number++;
    if (word(actor + Actor.OnIdle) === word(actor + Actor.End) || !isDue(word(actor + Actor.Row))) continue;
    forgetActs();
    queueUncovered(number, word(actor + Actor.Row));
    for (let at: int = Work.Acts; at < actsEnd(); at++) {
      perform(word(at), word(actor + Actor.OnIdle), word(actor + Actor.End));
      hasActed = true;
    }
  }
  // A piece of a colour of its own may complete a match, which waits for the next move.
  if (hasActed && findMatches()) setFlag(Flag.Unstable, true);
  return hasActed;
}
