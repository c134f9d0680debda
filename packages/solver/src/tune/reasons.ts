// Why a level could not be tuned, from what its games showed.
import type { Level } from '@gemfall/core';
import type { Band } from '../analysis/band.js';
import { describeLosses, labelOf } from '../analysis/losses.js';
import { checkLevel } from '../check/check-level.js';
import type { Dials } from './dials.js';
import { countOf } from './supply.js';
import type { Probe } from './tuner.js';

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function settingText({ setting: { moves }, level }: Probe, given: Level): string {
  const counts = level.goals.flatMap((goal, index) =>
    countOf(goal) === countOf(given.goals[index]) ? [] : `${labelOf(goal)} ${countOf(goal)}`,
  );
  return `with ${[`${moves} move${moves === 1 ? '' : 's'}`, ...counts].join(' and ')}`;
}

/** What keeps the goals from asking for more. */
function whyNoHarder({ setting, level }: Probe, dials: Dials): string[] {
  return level.goals.flatMap((goal, index) => {
    const count = countOf(goal);
    if (count === undefined) return `${labelOf(goal)} has no count to raise`;
    const isAll = count >= dials.suppliesAt(setting.moves)[index];
    return isAll ? `${labelOf(goal)} already takes all ${count} that the board and spawners supply` : [];
  });
}

/** What the games are lost to. */
function whyLost({ level, tally, games }: Probe): string[] {
  const fault = checkLevel(level).find(({ severity }) => severity === 'error');
  if (fault) return [fault.message];
  const { hardestGoal } = describeLosses(level, tally, 0);
  const [endedEarly, cause] =
    tally.timedOut > tally.dead ? [tally.timedOut, 'a countdown'] : [tally.dead, 'a board with no move'];
  if (2 * endedEarly > games) return [`${cause} ends ${percent(endedEarly / games)} of games, which no limit mends`];
  if (!hardestGoal) return [];
  const fixed = countOf(level.goals[hardestGoal.goal]) === undefined ? ', and has no count to lower' : '';
  return [`${hardestGoal.label} is unmet in ${percent(hardestGoal.rate)} of games${fixed}`];
}

interface Failure {
  readonly given: Level;
  readonly dials: Dials;
  readonly band: Band;
  /** The settings nearest to the band on each side. A side is missing if even the bounds do not reach it. */
  readonly easy?: Probe;
  readonly hard?: Probe;
  /** The confirmation that missed. */
  readonly last: Probe;
  readonly isPredicted: boolean;
  readonly isOnOneDeal: boolean;
}

export function explain({ given, dials, band, easy, hard, last, isPredicted, isOnOneDeal }: Failure): string {
  const rateAt = (probe: Probe): string => `${percent(probe.winRate)} ${settingText(probe, given)}`;
  const rate = `the ${isPredicted ? 'predicted ' : ''}win rate is`;
  if (easy && hard && easy.winRate > band[1] && hard.winRate < band[0]) {
    const deal = isOnOneDeal ? ['on its one deal the games are much alike, so try another seed, or reseed: true'] : [];
    const fixed = dials.hasCounts ? [] : ['no goal has a count that may change'];
    return [`one step jumps over the band: ${rate} ${rateAt(easy)}, and ${rateAt(hard)}`, ...fixed, ...deal].join('; ');
  }
  const isTooEasy = last.winRate > band[1];
  if (!dials.isAtEnd(last.setting, isTooEasy ? 'hardest' : 'easiest'))
    return `the nearest setting fell just outside the band on fresh seeds, where ${rate} ${rateAt(last)}`;
  const causes = isTooEasy ? whyNoHarder(last, dials) : whyLost(last);
  const found = `even ${settingText(last, given)} ${rate} ${percent(last.winRate)}`;
  return [`too ${isTooEasy ? 'easy' : 'hard'} for the bounds: ${found}`, ...causes].join('; ');
}
