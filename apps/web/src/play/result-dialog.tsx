import './result-dialog.css';
import type { Color, GameState } from '@gemfall/core';
import { type CSSProperties, type ReactNode, useEffect } from 'react';
import { TileArt } from '../art/art.js';
import { Stars } from '../art/stars.js';
import { counted } from '../board/describe.js';
import { BoosterArt, Stock } from '../boosters/booster-art.js';
import { BOOSTERS, MORE_MOVES, movesPlayed } from '../boosters/boosters.js';
import { Button } from '../controls/button.js';
import { Dialog } from '../controls/dialog.js';
import { Note } from '../guide/note.js';
import { SOUNDS } from '../sound/sounds.js';
import { Goals } from './hud.js';
import { describeEnd } from './narration.js';
import type { Session } from './session.js';
import type { Outcome } from './use-outcome.js';

interface EndingProps {
  readonly session: Session;
  readonly state: GameState;
  /** How many times the player can still buy five more moves. */
  readonly moreMoves: number;
  readonly onNext?: () => void;
  readonly onReview?: () => void;
  readonly onRetry: () => void;
}

interface ResultDialogProps extends EndingProps {
  readonly outcome: Outcome;
  readonly exitLabel: string;
  readonly onExit: () => void;
}

const CONFETTI: readonly Color[] = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'cyan'];

function Confetti(): ReactNode {
  return (
    <div className="confetti">
      {Array.from({ length: 21 }, (_, index) => index).map((index) => (
        <span key={index} style={{ '--across': index / 20, '--luck': ((index * 13) % 21) / 21 } as CSSProperties}>
          <TileArt tile={{ kind: 'gem', color: CONFETTI[index % CONFETTI.length] }} />
        </span>
      ))}
    </div>
  );
}

function OnwardButton({ state, onNext, onRetry }: EndingProps): ReactNode {
  const isWon = state.status === 'won';
  const leadsOn = isWon && onNext;
  return (
    <Button variant="gold" icon={leadsOn ? 'play' : 'restart'} data-autofocus onClick={leadsOn ? onNext : onRetry}>
      {leadsOn ? 'Next level' : isWon ? 'Play again' : 'Try again'}
    </Button>
  );
}

function MoreMovesButton({ session, state, moreMoves }: EndingProps): ReactNode {
  if (state.status !== 'lost' || moreMoves === 0 || session.game.whyIllegal(MORE_MOVES) !== null) return null;
  const playOn = (): unknown => session.game.state === state && session.board?.act(MORE_MOVES);
  return (
    <Button variant="primary" className="more-moves" onClick={playOn}>
      <BoosterArt name="moves" /> {BOOSTERS.moves.label} <Stock count={moreMoves} />
    </Button>
  );
}

function ReviewButton({ onReview }: EndingProps): ReactNode {
  return (
    onReview && (
      <Button icon="review" className="to-review" onClick={onReview}>
        Review
      </Button>
    )
  );
}

/** The way on from a finished game, for when its dialog has been closed. */
export function ResultBar(props: EndingProps): ReactNode {
  return (
    <fieldset className="replay ending" aria-label="Result">
      <p>
        <strong>{describeEnd(props.state)}</strong>
      </p>
      <MoreMovesButton {...props} />
      <OnwardButton {...props} />
      <ReviewButton {...props} />
    </fieldset>
  );
}

export function ResultDialog(props: ResultDialogProps): ReactNode {
  const { session, state, outcome, exitLabel, onExit, onNext, onRetry } = props;
  const { game } = session;
  const { carried } = game;
  const { par, rules } = game.level;
  const isWon = state.status === 'won';
  useEffect(() => void (isWon ? SOUNDS.win() : SOUNDS.lose()), [isWon]);
  return (
    <Dialog title={describeEnd(state)} className="result halves" onClose={outcome.close}>
      <div className="stack">
        {isWon && <Confetti />}
        {outcome.stars ? (
          <Stars count={outcome.stars} />
        ) : (
          state.goals.length > 0 && <Goals goals={state.goals} rules={rules} />
        )}
        <p className="final-score">
          <b>{(carried.score + state.score).toLocaleString('en')}</b> points in{' '}
          {counted(carried.moves + movesPlayed(state), 'move')}
          {par !== null && ` (par ${par})`}
        </p>
        {outcome.remarks.length > 0 && <p className="remark">{outcome.remarks.join(' ')}</p>}
      </div>
      <div className="stack">
        {outcome.prizes.map((name) => (
          <p key={name} className="prize">
            <Note
              picture={<BoosterArt name={name} />}
              title={`You earned: ${BOOSTERS[name].label.toLowerCase()}`}
              text={BOOSTERS[name].does}
            />
          </p>
        ))}
        <MoreMovesButton {...props} />
        <OnwardButton {...props} />
        <ReviewButton {...props} />
        <div className="row">
          {isWon && onNext && (
            <Button icon="restart" onClick={onRetry}>
              Play again
            </Button>
          )}
          {!isWon && state.canUndo && (
            <Button icon="undo" onClick={() => game.undo()}>
              Undo
            </Button>
          )}
          <Button icon="back" onClick={onExit}>
            {exitLabel}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
