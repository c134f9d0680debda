import { MAX_SKILL } from '../bots/skill.js';
import { optionFault } from '../work/options.js';
import { mean } from './matrix.js';

const STEP = 10;
/** The second skill still tells levels apart where the first hardly ever wins, or hardly ever loses. */
const GAP = 20;
const FIRST = 50;

export interface SkillFit {
  /** The skill whose win rates lie nearest to the players', and their mean distance. */
  readonly skill: number;
  readonly error: number;
  /** That skill and another, for a model to rest on. */
  readonly skills: readonly number[];
}

/**
 * Finds the skill that plays most as the players do. `measure` gives a skill's win rates, in the order of `playerRates`.
 * It walks out from the middle, so the slow high skills are played only if the players are that good.
 */
export async function fitSkill(
  playerRates: readonly number[],
  measure: (skill: number) => Promise<readonly number[]>,
): Promise<SkillFit> {
  if (
    !Array.isArray(playerRates) ||
    playerRates.length === 0 ||
    !playerRates.every(Number.isFinite) ||
    typeof measure !== 'function'
  )
    throw optionFault("expected a list of the players' win rates, and a function that measures a skill");
  const tryOut = async (skill: number): Promise<{ skill: number; error: number; lead: number }> => {
    const leads = (await measure(skill)).map((rate, level) => rate - playerRates[level]);
    return { skill, error: mean(leads.map(Math.abs)), lead: mean(leads) };
  };
  const tried = [await tryOut(FIRST)];
  const way = tried[0].lead > 0 ? -1 : 1;
  // Up to the first skill on the other side of the players.
  for (let next = FIRST + way * STEP; next >= 0 && next <= MAX_SKILL && way * tried[0].lead < 0; next += way * STEP)
    tried.unshift(await tryOut(next));
  const { skill, error } = tried.reduce((best, other) => (other.error < best.error ? other : best));
  return { skill, error, skills: [skill, skill > FIRST ? skill - GAP : skill + GAP] };
}
