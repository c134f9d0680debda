import { deliverIngredients } from '../../mechanics/ingredients/stage.js';
import { passPortals } from '../../mechanics/portals/stage.js';
import { refillColumns, refillExtraSources } from '../../mechanics/refill/stage.js';
import { slideOne } from '../../mechanics/slides/stage.js';
import { beginSpawning, runSpawners } from '../../mechanics/spawners/stage.js';
import { Event } from '../events.js';
import { isRecording, report } from '../host.js';
import { and, any, COLUMNS, type int, or, read, span, splat, word } from '../lanes.js';
import { empty } from '../planes.js';
import { Turn } from '../scratch.js';
import { Flag, Plane } from '../state.js';
import { Feature, Feed, Setting, Supply } from '../tables.js';
import { addToFootprint, hasFlag, uses } from '../words.js';
import { fall, fallAtRandom } from './fall.js';

function feeds(): int {
  return word(word(Turn.Supply) + Supply.Feeds) & (hasFlag(Flag.NoChance) ? ~Feed.Random : -1);
}

/** Moves pieces along their chutes and refills them. Only the sources of these columns have news. */
function flow(columns: int): void {
  let pending = columns;
  do {
    fall(feeds() & ~Feed.OneByOne);
    if (feeds() === Feed.OneByOne) refillColumns(pending);
    if (uses(Feature.ExtraSources) && !hasFlag(Flag.NoChance)) refillExtraSources();
    pending = uses(Feature.Portals) ? passPortals() : 0;
    addToFootprint(pending);
  } while (pending !== 0);
}

/** Slides a piece or delivers ingredients, and returns the columns that this changed. */
function makeRoom(): int {
  let columns = uses(Feature.Slides) ? slideOne() : 0;
  if (uses(Feature.Ingredients) && columns === 0) columns = deliverIngredients();
  addToFootprint(columns);
  return columns;
}

function settleInStages(): void {
  if (uses(Feature.Spawners)) beginSpawning();
  let pending: int = -1;
  do {
    flow(pending);
    if (uses(Feature.Spawners)) runSpawners();
    report(Event.Landed, word(Turn.Footprint));
    pending = makeRoom();
  } while (pending !== 0);
}

/** Whether a gap could take a slide, or an ingredient is at an exit. @inline */
function mayMakeRoom(): boolean {
  let places = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const gaps = and(empty(x), or(read(Plane.SlidesFromLeft, x), read(Plane.SlidesFromRight, x)));
    places = or(or(places, gaps), and(read(word(Setting.Ingredients), x), read(Plane.Exits, x)));
  }
  return any(places);
}

/** Where falling is nearly all there is to it, a move should not pay for asking each stage. */
export function settle(): void {
  const stages = Feature.Spawners | Feature.ExtraSources | Feature.Portals;
  if (uses(stages) || feeds() === Feed.OneByOne || isRecording()) settleInStages();
  else {
    do {
      if (feeds() === Feed.Random) fallAtRandom();
      else fall(feeds());
    } while (uses(Feature.Slides | Feature.Ingredients) && mayMakeRoom() && makeRoom() !== 0);
  }
}
