import { canDeliver, deliverIngredients } from '../../mechanics/ingredients/stage.js';
import { passPortals } from '../../mechanics/portals/stage.js';
import { refillColumns, refillExtraSources } from '../../mechanics/refill/stage.js';
import { markOpenSlides, slideOne } from '../../mechanics/slides/stage.js';
import { beginSpawning, runSpawners } from '../../mechanics/spawners/stage.js';
import { Event } from '../events.js';
import { isRecording, report } from '../host.js';
import { type int, word } from '../lanes.js';
import { Turn } from '../scratch.js';
import { Flag } from '../state.js';
import { Feature, Feed, Obstacle, Setting, Supply } from '../tables.js';
import { addTo, addToFootprint, hasFlag, hasObstacle, uses } from '../words.js';
import { fall } from './fall.js';

/** After a fall, refills what it could not and sends pieces through portals. Only the sources of these columns have news. */
function flow(feeds: int, columns: int): void {
  let pending = columns;
  while (true) {
    if (feeds === Feed.OneByOne) refillColumns(pending);
    if (uses(Feature.ExtraSources) && !hasFlag(Flag.NoChance)) refillExtraSources();
    pending = uses(Feature.Portals) ? passPortals() : 0;
    if (pending === 0) break;
    addToFootprint(pending);
    addTo(Turn.Effort, word(Setting.Width));
    fall(feeds);
  }
  if (uses(Feature.Spawners)) runSpawners();
  report(Event.Landed, word(Turn.Footprint));
}

/** Slides a piece or delivers ingredients, lets the rest fall, and returns the columns that this changed. @inline */
function makeRoom(feeds: int): int {
  const slid = uses(Feature.Slides) ? slideOne(feeds) : 0;
  if (slid !== 0 || !uses(Feature.Ingredients) || !canDeliver()) return slid;
  const emptied = deliverIngredients();
  fall(feeds);
  return emptied;
}

/** @noinline */
function settleFurther(feeds: int): void {
  const flows = uses(Feature.Spawners | Feature.ExtraSources | Feature.Portals) || feeds === Feed.OneByOne;
  if (hasObstacle(Obstacle.Edges)) markOpenSlides();
  let columns: int = -1;
  do {
    if (flows || isRecording()) flow(feeds, columns);
    columns = makeRoom(feeds);
    addToFootprint(columns);
  } while (columns !== 0);
}

/** @inline */
export function settle(): void {
  const feeds = word(word(Turn.Supply) + Supply.Feeds) & (hasFlag(Flag.NoChance) ? ~Feed.Random : -1);
  if (uses(Feature.Spawners)) beginSpawning();
  // Slides, portals and lower sources all need a gap that is out of reach. Most falls leave none.
  if (fall(feeds) || feeds === Feed.OneByOne || isRecording()) settleFurther(feeds);
  else {
    if (uses(Feature.Spawners)) runSpawners();
    if (uses(Feature.Ingredients) && canDeliver()) settleFurther(feeds);
  }
}
