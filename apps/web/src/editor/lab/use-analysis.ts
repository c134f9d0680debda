import { type Level, makeLevel, parseLevel } from '@gemfall/core';
import type { Analysis, AnalysisProgress, BotName } from '@gemfall/solver';
import { useEffect, useEffectEvent, useState } from 'react';
import { concat, EMPTY, filter, type Observable, of, switchMap, timer } from 'rxjs';
import { messageOf } from '../../app/notices.js';
import { solver } from '../../solver/client.js';

export const GAMES = 200;
/** Long enough that a stroke or a typed number is measured once, when it is done. */
const PAUSE_MS = 250;

/** How far past its limit a level that is too hard for it is played. */
export const FURTHER_MOVES = 500;

export interface Measurement {
  readonly progress?: AnalysisProgress;
  readonly analysis?: Analysis;
  /** The same games played much further, where `analysis` found no limit to suggest. Null until they are over. */
  readonly further?: Analysis | null;
  readonly fault?: string;
}

/** The parts of a level that bots play by, as text, so that renaming it starts no new measurement. */
function playedParts(level: Level): string {
  return JSON.stringify(makeLevel({ ...level, name: '', stars: [], par: null, meta: undefined }));
}

function measure$(level: Level, bot: BotName, targetWinRate?: number): Observable<Measurement> {
  const playFurther$ = (analysis: Analysis): Observable<Measurement> =>
    solver
      .analyze$(level, { bot, targetWinRate, games: GAMES, extraMoves: FURTHER_MOVES })
      .pipe(switchMap((event) => (event.type === 'result' ? of({ analysis, further: event.result }) : EMPTY)));
  return solver.analyze$(level, { bot, targetWinRate, games: GAMES }).pipe(
    // Later games replay the unluckiest seeds, and would drag a running rate down.
    filter((event) => event.type === 'result' || event.progress.games <= GAMES),
    switchMap((event): Observable<Measurement> => {
      if (event.type !== 'result') return of({ progress: event.progress });
      const analysis = event.result;
      const isTooHard = analysis.suggestedMoves === null && level.moves !== null && level.goals.length > 0;
      return isTooHard ? concat(of({ analysis, further: null }), playFurther$(analysis)) : of({ analysis });
    }),
  );
}

/** Measures a level in the worker. A change cancels the run, and figures for an earlier level are never returned. */
export function useAnalysis(level: Level, bot: BotName, targetWinRate?: number): Measurement {
  const file = playedParts(level);
  const plugins = useEffectEvent(() => level.plugins);
  const [latest, setLatest] = useState<Measurement & { readonly file: string; readonly bot: BotName }>();
  useEffect(() => {
    const subscription = timer(PAUSE_MS)
      .pipe(switchMap(() => measure$(parseLevel(JSON.parse(file), { plugins: plugins() }), bot, targetWinRate)))
      .subscribe({
        next: (measurement) => setLatest({ file, bot, ...measurement }),
        error: (error) => setLatest({ file, bot, fault: messageOf(error) }),
      });
    return () => subscription.unsubscribe();
  }, [file, bot, targetWinRate]);
  return latest?.file === file && latest.bot === bot ? latest : {};
}
