import type { Plan } from '../compile/plan.js';
import type { Tables } from '../compile/tables.js';
import { installActions, nameActors } from './actions/mechanic.js';
import { installBelts } from './belts/mechanic.js';
import { installBlockers } from './blockers/mechanic.js';
import { installCountdowns } from './countdowns/mechanic.js';
import { installEdges } from './edges/mechanic.js';
import { installFinale } from './finale/mechanic.js';
import { installIngredients } from './ingredients/mechanic.js';
import { installJelly } from './jelly/mechanic.js';
import { installLitBombs } from './lit-bombs/mechanic.js';
import { installPaint } from './paint/mechanic.js';
import { installPatience } from './patience/mechanic.js';
import { installPluginGoals, installPluginSources } from './plugins/mechanic.js';
import { installPortals } from './portals/mechanic.js';
import { installRefills } from './refill/mechanic.js';
import { installShuffles } from './shuffle/mechanic.js';
import { installSlides } from './slides/mechanic.js';
import { installSpawners } from './spawners/mechanic.js';
import { installTaps } from './specials/mechanic.js';
import { installSpreading } from './spreading/mechanic.js';
import { installLooseSwaps } from './swaps/mechanic.js';

/**
 * Each mechanic that the level uses takes its planes and words, writes its tables, and switches its stage on. Those with
 * planes that fall come first, then those with planes that belts move, then those with floors.
 */
export function installMechanics(tables: Tables, plan: Plan): void {
  installIngredients(tables, plan);
  installLitBombs(tables, plan);
  installCountdowns(tables, plan);
  nameActors(tables, plan);
  installBlockers(tables, plan);
  installEdges(tables, plan);
  installJelly(tables, plan);
  installPaint(tables, plan);
  installTaps(tables, plan);
  installLooseSwaps(tables, plan);
  installRefills(tables, plan);
  installPortals(tables, plan);
  installSlides(tables, plan);
  installSpawners(tables, plan);
  installBelts(tables, plan);
  installSpreading(tables, plan);
  installPatience(tables, plan);
  installActions(tables, plan);
  installShuffles(tables, plan);
  installFinale(tables, plan);
  installPluginGoals(tables, plan);
  installPluginSources(tables, plan);
}
