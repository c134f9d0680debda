import type { Level } from '@gemfall/core';
import type { Analysis, BotName } from '@gemfall/solver';
import { type ReactNode, useState } from 'react';
import { Button } from '../../controls/button.js';
import { Select } from '../../controls/fields.js';
import { useDesk } from '../draft/desk.js';
import { adviseLimit, type LimitAdvice } from './limits.js';
import { ParFinder } from './par-finder.js';
import { FURTHER_MOVES, GAMES, useAnalysis } from './use-analysis.js';
import { percent, WinCurve } from './win-curve.js';

const BOT_NAMES = { greedy: 'Greedy', casual: 'Casual', average: 'Average', expert: 'Expert', random: 'Random' };

/** How a host judges the level: the bot to start with, and the win rate to suggest a limit for. */
export interface Aim {
  readonly bot?: BotName;
  readonly winRate?: number;
}

interface SuggestionProps {
  readonly level: Level;
  readonly stars: readonly number[];
  readonly advice: LimitAdvice | null;
}

function Suggestions({ level, stars, advice }: SuggestionProps): ReactNode {
  const desk = useDesk();
  const { moves = null, rate = 0 } = advice ?? {};
  return (
    <>
      {moves !== null && moves > 0 && (
        <Button disabled={moves === level.moves} onClick={() => desk.edit({ moves })}>
          Limit {moves} for {percent(rate)}
        </Button>
      )}
      {stars.length > 0 && (
        <Button
          title={stars.join(', ')}
          disabled={stars.join() === level.stars.join()}
          onClick={() => desk.edit({ stars })}
        >
          Set stars
        </Button>
      )}
    </>
  );
}

function detailsOf({ interval, games, hardestGoal, stopped, levelSeed }: Analysis, goals: number): string {
  return [
    goals > 0
      ? `Likely ${percent(interval[0])} to ${percent(interval[1])}, from ${games} games.`
      : `From ${games} games.`,
    levelSeed !== null && `All had this level’s own deal, seed ${levelSeed}.`,
    hardestGoal && goals > 1 && `Most often missed: ${hardestGoal.label}.`,
    stopped > 0 && `${stopped} ${stopped === 1 ? 'was' : 'were'} stopped at 1,000 moves.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Why the target cannot be offered, for a level that more moves do not make easy enough. */
function shortfallOf({ moves, reachesTarget }: LimitAdvice, { targetWinRate }: Analysis, level: Level): string {
  if (reachesTarget) return '';
  const reach = level.moves === null ? '' : `, even with ${FURTHER_MOVES} more moves`;
  return moves === null ? `No game was won${reach}.` : `It stays below ${percent(targetWinRate)}${reach}.`;
}

function Measured({ level, aim = {} }: { level: Level; aim?: Aim }): ReactNode {
  const [bot, setBot] = useState<string>(aim.bot ?? 'greedy');
  const bots = { ...(aim.bot && { [aim.bot]: aim.bot }), ...BOT_NAMES };
  const { progress, analysis, further, fault } = useAnalysis(level, bot, aim.winRate);
  const hasGoals = level.goals.length > 0;
  const advice = analysis && hasGoals && further !== null ? adviseLimit(further ?? analysis, level.moves) : null;
  const running = progress && progress.games > 0 && hasGoals && percent(progress.wins / progress.games);
  const final =
    analysis && (hasGoals ? percent(analysis.winRate) : Math.round(analysis.meanScore).toLocaleString('en'));
  return (
    <>
      <div className="headline">
        <p>
          <span className="muted">{hasGoals ? 'Win rate' : 'Mean score'}</span>{' '}
          <strong className={final ? '' : 'muted'}>{final || running || '…'}</strong>
        </p>
        <Select label="Bot" value={bot} options={bots} onChange={setBot} />
      </div>
      <div className="figures">
        {fault && <p className="fault">It could not be measured: {fault}</p>}
        {!fault && !analysis && <progress aria-label="Games played" value={progress?.games ?? 0} max={GAMES} />}
        {further === null && <progress aria-label="Playing past the limit" />}
        {advice && advice.rates.length > 1 && <WinCurve rates={advice.rates} limit={level.moves} />}
        {analysis && (
          <p className="muted">
            {detailsOf(analysis, level.goals.length)} {further === null && 'Playing on past the limit…'}
            {advice && shortfallOf(advice, analysis, level)}
          </p>
        )}
      </div>
      <div className="row">
        {analysis && <Suggestions level={level} stars={analysis.suggestedStars} advice={advice} />}
        {hasGoals && <ParFinder level={level} />}
      </div>
    </>
  );
}

export function Difficulty({ level, aim }: { level: Level | null; aim?: Aim }): ReactNode {
  return (
    <section className="card stack difficulty" aria-label="Difficulty">
      {level ? (
        <Measured level={level} aim={aim} />
      ) : (
        <p className="muted">The win rate is measured once the error on the board is fixed.</p>
      )}
    </section>
  );
}
