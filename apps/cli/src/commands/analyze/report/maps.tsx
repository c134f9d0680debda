import type { Grid, Level } from '@gemfall/core';
import { Fragment, type JSX } from 'preact';
import { wholePercent } from '../../../lab/figures.js';
import { counted } from '../../../output/text.js';
import type { AnalysisRow } from '../measure.js';
import { hasEnoughLosses, lossesOf } from '../remarks.js';
import { HeatMap } from './boards.js';

const mostIn = (counts: Grid<number>): number => Math.max(...counts.flat());

/** `top` is what the darkest cell stands for. */
const Scale = ({ top }: { top: string }): JSX.Element => (
  <span class="scale">
    0<i />
    {top}
  </span>
);

/** Where a bot swaps, and what its losses leave. */
export function Maps({ level, row }: { level: Level; row: AnalysisRow }): JSX.Element {
  const { bot, heat = [], leftovers = [], movesPlayed } = row;
  const [most, losses] = [mostIn(leftovers), lossesOf(row)];
  return (
    <Fragment>
      <figure>
        <HeatMap level={level} heat={heat} what="Swaps" />
        <figcaption>
          Where {bot} swaps
          <Scale top={`${wholePercent(mostIn(heat) / Math.max(1, movesPlayed))} of moves`} />
        </figcaption>
      </figure>
      {most > 0 && (
        <figure class="leftovers">
          <HeatMap level={level} heat={leftovers} what="Leftovers" />
          <figcaption>
            Left over in losses
            <Scale
              top={
                hasEnoughLosses(row)
                  ? `${wholePercent(most / losses)} of them`
                  : `${most} of ${counted(losses, 'game')}`
              }
            />
          </figcaption>
        </figure>
      )}
    </Fragment>
  );
}
