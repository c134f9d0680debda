import { deliverIngredients } from '../../mechanics/ingredients/stage.js';
import { passPortals } from '../../mechanics/portals/stage.js';
import { refillColumns, refillExtraSources } from '../../mechanics/refill/stage.js';
import { slideOne } from '../../mechanics/slides/stage.js';
import { beginSpawning, runSpawners } from '../../mechanics/spawners/stage.js';
import { Event } from '../events.js';
import { isRecording, report } from '../host.js';
import { type int, word } from '../lanes.js';
import { Turn } from '../scratch.js';
import { Flag } from '../state.js';
import { Feature, Feed, Supply } from '../tables.js';
import { addToFootprint, hasFlag, uses } from '../words.js';
import { fall } from './fall.js';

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

function settleInStages(): void {
  if (uses(Feature.Spawners)) beginSpawning();
  let pending: int = -1;
  do {
    flow(pending);
    if (uses(Feature.Spawners)) runSpawners();
    report(Event.Landed, word(Turn.Footprint));
    pending = uses(Feature.Slides) ? slideOne() : 0;
    if (uses(Feature.Ingredients) && pending === 0) pending = deliverIngredients();
    addToFootprint(pending);
  } while (pending !== 0);
}

export function settle(): void {
  const stages = Feature.Spawners | Feature.Slides | Feature.Ingredients | Feature.ExtraSources | Feature.Portals;
  // Where one fall is all there is to it, a move should not pay for asking each stage.
  if (uses(stages) || feeds() === Feed.OneByOne || isRecording()) settleInStages();
  else fall(feeds());
}
