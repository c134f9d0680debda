import { belts } from './belts/mechanic.js';
import { blockers, veils } from './blockers/mechanic.js';
import { countdowns } from './countdowns/mechanic.js';
import { finale } from './finale/mechanic.js';
import type { Guarantees } from './guarantees.js';
import { exits, ingredients } from './ingredients/mechanic.js';
import { jelly } from './jelly/mechanic.js';
import { litBombs } from './lit-bombs/mechanic.js';
import type { Mechanic } from './mechanic.js';
import { paint } from './paint/mechanic.js';
import { pluginGoals, pluginSources } from './plugins/mechanic.js';
import { portals } from './portals/mechanic.js';
import { refills, sources } from './refill/mechanic.js';
import { seekers } from './seekers/mechanic.js';
import { pictures } from './shapes/mechanic.js';
import { shuffles } from './shuffle/mechanic.js';
import { slides } from './slides/mechanic.js';
import { spawners } from './spawners/mechanic.js';
import { specials, taps } from './specials/mechanic.js';
import { spreading } from './spreading/mechanic.js';
import { looseSwaps, walls } from './swaps/mechanic.js';

/** In the order they are installed: those with planes that fall, then with planes that belts move, then with floors. */
export const MECHANICS: readonly Mechanic[] = [
  ...[ingredients, litBombs, countdowns, blockers, veils, jelly, paint],
  ...[specials, taps, seekers, pictures, looseSwaps, walls, refills, sources, exits, portals, slides, spawners],
  ...[belts, spreading, shuffles, finale, pluginGoals, pluginSources],
];

/** What all of these mechanics guarantee. */
export function guaranteesOf(used: readonly Pick<Mechanic, 'guarantees'>[]): Guarantees {
  const names = Object.keys(specials.guarantees) as (keyof Guarantees)[];
  const entries = names.map((name) => [name, used.every(({ guarantees }) => guarantees[name])]);
  return Object.fromEntries(entries);
}
