import type { GameState, Level } from '@gemfall/core';
import type { Hint } from '@gemfall/solver';
import type { ReactNode } from 'react';
import { Art } from '../art/art.js';
import { words } from '../board/describe.js';
import type { AimedBooster } from '../boosters/use-boosters.js';
import type { Lesson } from '../guide/lessons.js';
import { Note } from '../guide/note.js';
import { describeAim, describeMove, fromMover, metaText } from './narration.js';

interface CoachProps {
  readonly level: Level;
  readonly state: GameState;
  readonly hint: Hint | null;
  /** A hint has been asked for, and is taking a moment. */
  readonly isThinking: boolean;
  /** A hint has been asked for, and should have come by now. */
  readonly isLate: boolean;
  /** No line of play wins from here. */
  readonly isHopeless: boolean;
  readonly aiming: AimedBooster | null;
  readonly lesson?: Lesson;
  readonly hasCoordinates: boolean;
  readonly isQuiet: boolean;
}

const AIMS = { hammer: 'Choose a cell to smash.', swap: 'Swap any two neighbours. They need not match.' };
const HOPELESS = 'This position can no longer be won: undo or restart.';
const UNSETTLED = 'No win was found in time, so this move may lose.';

/** The most pressing thing that there is to say, if anything. */
function newsOf(props: CoachProps): ReactNode {
  const { state, hint, isThinking, isLate, isHopeless, aiming, lesson, hasCoordinates, isQuiet } = props;
  if (aiming) return <p className="advice aimed">{AIMS[aiming]}</p>;
  if (isHopeless || hint?.outlook === 'unwinnable') return <p className="advice hopeless">{HOPELESS}</p>;
  if (hint)
    return (
      <p className="advice hinted">
        {/* A screen reader always has the cells' names. */}
        <strong className={hasCoordinates ? undefined : 'unseen'}>{hint.move}</strong>{' '}
        {describeMove(state.board, fromMover(hint))}: {words.hint(hint)}.
        {hint.isRepeat && ' There is no other good move.'}
        {hint.unsettled && ` ${UNSETTLED}`}
      </p>
    );
  if (isLate) return <p className="advice">The hint is slow to come. You can play on meanwhile.</p>;
  if (isThinking) return <p className="advice">Thinking…</p>;
  if (!lesson || isQuiet) return null;
  return (
    <p key={lesson.name} className="advice lesson">
      <Note picture={<Art pictures={lesson.pictures} />} title={lesson.title} text={lesson.text} />
    </p>
  );
}

/** What the level teaches or asks. News covers it rather than replacing it, so that the board does not shift. */
export function Coach(props: CoachProps): ReactNode {
  const { level, state, isQuiet } = props;
  const news = newsOf(props);
  return (
    <div className="advice-place">
      {!isQuiet && (
        <p className={news ? 'advice covered' : 'advice'}>{metaText(level, 'teaches') ?? describeAim(level, state)}</p>
      )}
      <div role="status" aria-label="Advice">
        {news}
      </div>
    </div>
  );
}
