import { type Level, makeLevel, parseLevel } from '@gemfall/core';
import type { Analysis, AnalysisProgress, BotName } from '@gemfall/solver';
import { useEffect, useState } from 'react';
import { filter, switchMap, timer } from 'rxjs';
import { messageOf } from '../../app/notices.js';
import { solver } from '../../solver/client.js';

export const GAMES = 200;
/** Long enough that a stroke or a typed number is measured once, when it is done. */
const PAUSE_MS = 250;

export interface Measurement {
  readonly progress?: AnalysisProgress;
  readonly analysis?: Analysis;
  readonly fault?: string;
}

/** The parts of a level that bots play by, as text, so that renaming it starts no new measurement. */
function playedParts(level: Level): string {
  return JSON.stringify(makeLevel({ ...level, name: '', stars: [], par: null, reseed: false, meta: undefined }));
}

/** Measures a level in the worker. A change cancels the run, and figures for an earlier level are never returned. */
export function useAnalysis(level: Level, bot: BotName): Measurement {
  const file = playedParts(level);
  const [latest, setLatest] = useState<Measurement & { readonly file: string; readonly bot: BotName }>();
  useEffect(() => {
    const subscription = timer(PAUSE_MS)
      .pipe(
        switchMap(() => solver.analyze$(parseLevel(JSON.parse(file)), { bot, games: GAMES })),
        // Later games replay the unluckiest seeds, and would drag a running rate down.
        filter((event) => event.type === 'result' || event.progress.games <= GAMES),
      )
      .subscribe({
        next: (event) => setLatest({ file, bot, ...(event.type === 'result' ? { analysis: event.result } : event) }),
        error: (error) => setLatest({ file, bot, fault: messageOf(error) }),
      });
    return () => subscription.unsubscribe();
  }, [file, bot]);
  return latest?.file === file && latest.bot === bot ? latest : {};
}
