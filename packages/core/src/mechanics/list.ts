import type { Plan } from '../compile/plan.js';
import type { Setup } from '../compile/setup.js';
import type { Tables } from '../compile/tables.js';
import { belts, installBelts } from './belts/mechanic.js';
import { blockers, installBlockers, installVeils, veils } from './blockers/mechanic.js';
import { countdowns, installCountdowns } from './countdowns/mechanic.js';
import { finale, installFinale } from './finale/mechanic.js';
import type { Guarantees } from './guarantees.js';
import { exits, ingredients, installIngredients } from './ingredients/mechanic.js';
import { installJelly, jelly } from './jelly/mechanic.js';
import { installLitBombs, litBombs } from './lit-bombs/mechanic.js';
import type { Mechanic } from './mechanic.js';
import { installPaint, paint } from './paint/mechanic.js';
import { installPluginGoals, installPluginSources, pluginGoals, pluginSources } from './plugins/mechanic.js';
import { installPortals, portals } from './portals/mechanic.js';
import { installRefills, refills, sources } from './refill/mechanic.js';
import { seekers } from './seekers/mechanic.js';
import { pictures } from './shapes/mechanic.js';
import { installShuffles, shuffles } from './shuffle/mechanic.js';
import { installSlides, slides } from './slides/mechanic.js';
import { installSpawners, spawners } from './spawners/mechanic.js';
import { installTaps, specials, taps } from './specials/mechanic.js';
import { installSpreading, spreading } from './spreading/mechanic.js';
import { installLooseSwaps, looseSwaps, walls } from './swaps/mechanic.js';

/**
 * Each mechanic that the level uses takes its planes and words, writes its tables, and switches its stage on. Those with
 * planes that fall come first, then those with planes that belts move, then those with floors.
 */
export function installMechanics(tables: Tables, plan: Plan): void {
  installIngredients(tables, plan);
  installLitBombs(tables, plan);
  installCountdowns(tables, plan);
  installBlockers(tables, plan);
  installVeils(tables, plan);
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
  installShuffles(tables, plan);
  installFinale(tables, plan);
  installPluginGoals(tables, plan);
  installPluginSources(tables, plan);
}

export const MECHANICS: readonly Mechanic[] = [
  ...[ingredients, litBombs, countdowns, blockers, veils, jelly, paint],
  ...[specials, taps, seekers, pictures, looseSwaps, walls, refills, sources, exits, portals, slides, spawners],
  ...[belts, spreading, shuffles, finale, pluginGoals, pluginSources],
];

/** What all the mechanics in use guarantee, as long as no other specials appear than these. */
export function guaranteesOf(setup: Setup, present: ReadonlySet<string>): Guarantees {
  const used = MECHANICS.filter((mechanic) => mechanic.isUsed(setup, present));
  const names = Object.keys(specials.guarantees) as (keyof Guarantees)[];
  const entries = names.map((name) => [name, used.every(({ guarantees }) => guarantees[name])]);
  return Object.fromEntries(entries);
}
