import type { Level } from '@gemfall/core';
import { MAX_SKILL, skillBot } from '../bots/skill.js';
import { requireLevel, requireOptions } from '../work/arguments.js';
import { winRateFrom } from './figures.js';
import { checkFraction } from './option-checks.js';
import { batchOf, checkPlayOptions, Player, type PlayOptions } from './play.js';
import { countWins } from './tally.js';

const SKILL_STEP = 10;
const FIRST_GAMES = 25;

export interface SkillOptions extends Omit<PlayOptions, 'bot' | 'nodes'> {
  /** Default 0.5. */
  readonly winRate?: number;
  /** The most for each skill that is tried; default 200. */
  readonly games?: number;
}

/** The skill, from 0 to 100, at which a level is won half the time. Null if it has no goal, or even 100 wins less. */
export async function findSkill(level: Level, options: SkillOptions = {}): Promise<number | null> {
  requireLevel(level);
  requireOptions(options);
  checkPlayOptions(options);
  checkFraction('winRate', options.winRate);
  if (level.goals.length === 0) return null;
  const { winRate: wanted = 0.5, games: most = 200 } = options;
  const player = new Player(options, 3 * most);

  // High skills are slow, so games are added only while the side of the wanted rate is in doubt.
  const rateAt = async (skill: number): Promise<number> => {
    const play = { ...options, bot: skillBot(skill), nodes: undefined };
    for (let played = 0, wins = 0; ; ) {
      const games = Math.min(most, Math.max(FIRST_GAMES, 2 * played));
      wins += countWins(await player.play(level, batchOf(level, play, games, played)));
      played = games;
      const { winRate, interval } = winRateFrom(wins, games);
      if (games === most || interval[0] > wanted || interval[1] < wanted) return winRate;
    }
  };

  // The ends lie a step outside the dial, and have no rate.
  let weak = { skill: -SKILL_STEP, rate: 0 };
  let strong = { skill: MAX_SKILL + SKILL_STEP, rate: 1 };
  while (strong.skill - weak.skill > SKILL_STEP) {
    const skill = SKILL_STEP * Math.floor((weak.skill + strong.skill) / 2 / SKILL_STEP);
    const probe = { skill, rate: await rateAt(skill) };
    if (probe.rate >= wanted) strong = probe;
    else weak = probe;
  }
  if (weak.skill < 0) return 0;
  if (strong.skill > MAX_SKILL) return null;
  return Math.round(weak.skill + (SKILL_STEP * (wanted - weak.rate)) / (strong.rate - weak.rate));
}
