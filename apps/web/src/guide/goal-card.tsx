import { type ReactNode, useState } from 'react';
import { Art } from '../art/art.js';
import { GoalArt } from '../art/goal-art.js';
import { capitalised, counted } from '../board/describe.js';
import { BoosterArt, Stock } from '../boosters/booster-art.js';
import { STARTING_RAINBOW } from '../boosters/boosters.js';
import { Button } from '../controls/button.js';
import { Dialog } from '../controls/dialog.js';
import { metaText, taskOf } from '../play/narration.js';
import type { Session } from '../play/session.js';
import { markSeen } from '../storage/lessons-seen.js';
import { Note } from './note.js';
import { unseenLessons } from './use-lesson.js';

/** Any more wait for the board, where they come one at a time. */
const MAX_LESSONS = 2;

interface GoalCardProps {
  readonly session: Session;
  /** How many starting rainbows the player has. */
  readonly rainbows: number;
  /** Undefined where none is kept. */
  readonly bestScore?: number;
  readonly onClose: () => void;
}

/** What a level asks and what is new in it, before the first move. */
export function GoalCard({ session, rainbows, bestScore, onClose }: GoalCardProps): ReactNode {
  const { game } = session;
  const { level, state } = game;
  const [lessons] = useState(() => unseenLessons(level, state).slice(0, MAX_LESSONS));
  const [wantsRainbow, setWantsRainbow] = useState(false);
  const hasRainbow = rainbows > 0 && game.whyIllegal(STARTING_RAINBOW) === null;
  const teaches = metaText(level, 'teaches');

  function close(): void {
    markSeen(lessons.map(({ name }) => name));
    onClose();
  }

  function start(): void {
    close();
    if (wantsRainbow && hasRainbow) session.board?.act(STARTING_RAINBOW);
  }

  return (
    <Dialog title={level.name} className="goal-card halves" onClose={close}>
      <div className="stack tasks">
        {level.goals.map((goal, index) => (
          <Note
            key={taskOf(goal, state.goals[index], level.rules)}
            picture={<GoalArt goal={goal} rules={level.rules} />}
            title={capitalised(taskOf(goal, state.goals[index], level.rules))}
          />
        ))}
        {level.moves !== null && (
          <p className="muted">
            in {counted(level.moves, 'move')}
            {level.par !== null && `, or ${level.par} for three stars`}
          </p>
        )}
        {!!bestScore && <p className="muted">Your best score is {bestScore.toLocaleString('en')}.</p>}
      </div>
      <div className="stack">
        {lessons.map(({ name, pictures, title, text }) => (
          <Note key={name} picture={<Art pictures={pictures} />} title={`New: ${title.toLowerCase()}`} text={text} />
        ))}
        {lessons.length === 0 && teaches && <p className="teaching">{teaches}</p>}
        {hasRainbow && (
          <label className="toggle">
            <Note picture={<BoosterArt name="rainbow" />} title="Start with a rainbow" />
            <Stock count={rainbows} />
            <input type="checkbox" checked={wantsRainbow} onChange={({ target }) => setWantsRainbow(target.checked)} />
          </label>
        )}
        <Button variant="gold" icon="play" data-autofocus onClick={start}>
          Start
        </Button>
      </div>
    </Dialog>
  );
}
