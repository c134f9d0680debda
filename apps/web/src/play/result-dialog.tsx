import './result-dialog.css';
import type { Color, GameState, Level } from '@gemfall/core';
import { type CSSProperties, type ReactNode, useEffect } from 'react';
import { TileArt } from '../art/art.js';
import { Stars } from '../art/stars.js';
import { counted } from '../board/describe.js';
import { Button } from '../controls/button.js';
import { Dialog } from '../controls/dialog.js';
import { SOUNDS } from '../sound/sounds.js';
import { Goals } from './hud.js';

interface ResultDialogProps {
  readonly level: Level;
  readonly state: GameState;
  readonly stars: number | null;
  /** A line under the score. */
  readonly remark?: string;
  readonly exitLabel: string;
  readonly onExit: () => void;
  readonly onNext?: () => void;
  readonly onRestart: () => void;
  readonly onUndo: () => void;
  readonly onClose: () => void;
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

function titleOf({ status, movesLeft, goals }: GameState): string {
  if (status === 'won') return 'Level complete!';
  if (goals.length === 0) return 'Game over';
  return movesLeft === 0 ? 'Out of moves' : 'No swaps left';
}

export function ResultDialog({
  level,
  state,
  stars,
  remark,
  exitLabel,
  onExit,
  onNext,
  onRestart,
  onUndo,
  onClose,
}: ResultDialogProps): ReactNode {
  const isWon = state.status === 'won';
  useEffect(() => void (isWon ? SOUNDS.win() : SOUNDS.lose()), [isWon]);
  const leadsOn = isWon && onNext;
  return (
    <Dialog title={titleOf(state)} className="result" onClose={onClose}>
      {isWon && <Confetti />}
      {stars ? <Stars count={stars} /> : state.goals.length > 0 && <Goals goals={state.goals} />}
      <p className="final-score">
        <b>{state.score.toLocaleString('en')}</b> points in {counted(state.moves.length, 'move')}
        {level.par !== null && ` (par ${level.par})`}
      </p>
      {remark && <p className="remark">{remark}</p>}
      <Button variant="gold" icon={leadsOn ? 'play' : 'restart'} data-autofocus onClick={leadsOn ? onNext : onRestart}>
        {leadsOn ? 'Next level' : isWon ? 'Play again' : 'Try again'}
      </Button>
      <div className="row">
        {leadsOn && (
          <Button icon="restart" onClick={onRestart}>
            Play again
          </Button>
        )}
        {!isWon && state.canUndo && (
          <Button icon="undo" onClick={onUndo}>
            Undo
          </Button>
        )}
        <Button icon="back" onClick={onExit}>
          {exitLabel}
        </Button>
      </div>
    </Dialog>
  );
}
