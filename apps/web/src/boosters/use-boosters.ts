import { type Booster, isBooster, makeAction } from '@gemfall/core';
import { useEffect, useMemo, useState } from 'react';
import { notify } from '../app/notices.js';
import { useSubject } from '../app/use-subject.js';
import type { Session } from '../play/session.js';
import { boostersInStock, earnedBoosters } from '../storage/progress.js';
import { revision$ } from '../storage/records.js';
import { BOOSTERS, type BoosterCounts, STARS_FOR_A_BOOSTER } from './boosters.js';

const ON_THE_BAR = ['hammer', 'swap', 'shuffle'] as const;
export type BarBooster = (typeof ON_THE_BAR)[number];
export type AimedBooster = Exclude<BarBooster, 'shuffle'>;

export interface Boosting {
  readonly stock: BoosterCounts;
  /** A booster joins the bar when it is first earned. */
  readonly onBar: readonly BarBooster[];
  /** The booster that waits for the player to choose where. */
  readonly aiming: AimedBooster | null;
  /** Plays a booster, or starts or stops aiming it. */
  readonly press: (name: BarBooster) => void;
}

export function useBoosters(session: Session): Boosting {
  const revision = useSubject(revision$);
  const [aiming, setAiming] = useState<AimedBooster | null>(null);
  const { game } = session;
  const { supply } = game;
  // biome-ignore lint/correctness/useExhaustiveDependencies: both are read from storage, whose changes `revision` counts
  const [stock, earned] = useMemo(() => {
    const left = boostersInStock(supply);
    return [left, supply === 'earned' ? earnedBoosters() : left];
  }, [supply, revision]);

  useEffect(() => {
    const subscription = game.state$.subscribe(() => setAiming(null));
    subscription.add(
      session.events$.subscribe((event) => {
        if (event.type === 'refusal' && isBooster(event.action)) notify(`That cannot be done: ${event.reason}.`);
      }),
    );
    return () => subscription.unsubscribe();
  }, [session, game]);

  useEffect(() => {
    const { board } = session;
    if (!aiming || !board) return undefined;
    let isLive = true;
    const pick = (): Promise<Booster | null> =>
      aiming === 'hammer'
        ? board.pickCell().then((at) => at && { type: 'hit', at })
        : board.pickSwap().then((swap) => swap && { type: 'free', ...swap });
    async function aim(): Promise<void> {
      const booster = await pick();
      if (!isLive) return;
      const isInStock = aiming && boostersInStock(supply)[aiming] > 0;
      // A refusal costs nothing, and the player chooses again.
      if (booster && isInStock && !board?.act(makeAction(booster))) return aim();
      setAiming(null);
    }
    void aim();
    return () => {
      isLive = false;
      board.cancelPick();
    };
  }, [session, aiming, supply]);

  function press(name: BarBooster): void {
    if (game.state.status !== 'playing') return;
    if (stock[name] === 0)
      notify(`${BOOSTERS[name].label}: none left. Every ${STARS_FOR_A_BOOSTER} stars earn another booster.`);
    else if (name !== 'shuffle') setAiming(aiming === name ? null : name);
    else session.board?.act(name);
  }

  return { stock, onBar: ON_THE_BAR.filter((name) => earned[name] > 0), aiming, press };
}
