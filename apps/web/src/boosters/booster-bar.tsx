import type { ReactNode } from 'react';
import { Button } from '../controls/button.js';
import { BoosterArt, Stock } from './booster-art.js';
import { BOOSTERS } from './boosters.js';
import type { Boosting } from './use-boosters.js';

export function BoosterBar({ boosting, isOver }: { boosting: Boosting; isOver: boolean }): ReactNode {
  const { stock, onBar, aiming, press } = boosting;
  return onBar.map((name) => (
    <Button
      key={name}
      className={stock[name] === 0 ? 'booster spent' : 'booster'}
      aria-label={BOOSTERS[name].label + (stock[name] === Infinity ? '' : `, ${stock[name]} left`)}
      title={`${BOOSTERS[name].label}. ${BOOSTERS[name].does}`}
      aria-pressed={name === 'shuffle' ? undefined : aiming === name}
      aria-disabled={isOver}
      // The second half of a double tap must not spend another, or put the first away.
      onClick={({ detail }) => detail < 2 && press(name)}
    >
      <BoosterArt name={name} />
      <Stock count={stock[name]} />
    </Button>
  ));
}
