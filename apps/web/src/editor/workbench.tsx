import './editor.css';
import './canvas/canvas.css';
import './canvas/overlay.css';
import './canvas/palette.css';
import './files/files.css';
import './lab/lab.css';
import './settings/settings.css';
import './settings/tables.css';
import type { Level } from '@gemfall/core';
import { type ReactNode, useDeferredValue, useEffect, useMemo } from 'react';
import { useSubject } from '../app/use-subject.js';
import { Button, IconButton } from '../controls/button.js';
import { TopBar } from '../controls/top-bar.js';
import { Canvas } from './canvas/canvas.js';
import { Palette } from './canvas/palette.js';
import { toolChoice$ } from './canvas/tools.js';
import { type Desk, DeskContext } from './draft/desk.js';
import { titleOf } from './draft/draft.js';
import { withLevel } from './draft/verdict.js';
import { type Aim, Difficulty } from './lab/difficulty.js';
import { Findings } from './lab/findings.js';
import { review } from './lab/review.js';
import { Settings } from './settings/settings.js';

/** What the page around the editor puts into it. */
export interface HostProps {
  /** A small line above the level's name. */
  readonly caption: string;
  readonly backLabel: string;
  readonly onBack: () => void;
  /** Buttons that go before Play, and their dialogs. */
  readonly actions?: ReactNode;
  /** A fault to show under the board, such as that the level is not saved. */
  readonly notice?: ReactNode;
  readonly aim?: Aim;
}

interface WorkbenchProps extends HostProps {
  readonly desk: Desk;
  /** Changes when the desk holds another level. */
  readonly id?: string;
  readonly onPlay: (level: Level) => void;
}

/** Text fields and dialogs keep the browser's own undo. */
function undoByKey(desk: Desk, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  if ((event.target as Element).closest('input:not([type]), dialog')) return;
  event.preventDefault();
  if (key === 'z' && !event.shiftKey) desk.undo();
  else desk.redo();
}

/** The editor's screen, for whatever a desk holds. */
export function Workbench({ desk, id, actions, notice, aim, onPlay, ...bar }: WorkbenchProps): ReactNode {
  const { draft, past, future } = useSubject(desk.history$);
  const choice = useSubject(toolChoice$);
  // Checking a large board can take longer than a frame, so it trails the brush.
  const checked = useDeferredValue(draft);
  const { level, remarks } = useMemo(() => review(checked), [checked]);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => undoByKey(desk, event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [desk]);
  return (
    <DeskContext value={desk}>
      <main className="editor">
        <TopBar title={titleOf(draft)} {...bar}>
          <IconButton icon="undo" label="Undo" aria-disabled={past.length === 0} onClick={() => desk.undo()} />
          <IconButton icon="redo" label="Redo" aria-disabled={future.length === 0} onClick={() => desk.redo()} />
        </TopBar>
        <div className="editor-actions">
          {actions}
          <Button icon="play" variant="primary" onClick={() => withLevel(draft, onPlay)}>
            Play
          </Button>
        </div>
        <div className="workbench">
          <Palette draft={draft} choice={choice} />
          <div className="middle">
            <Canvas key={id} draft={draft} choice={choice} remarks={remarks} />
            {/* Below the board, which must not move under a stroke. */}
            {notice && (
              <div className="card fault unsaved" role="alert">
                {notice}
              </div>
            )}
            <Findings remarks={remarks} />
          </div>
          <div className="side">
            <Difficulty level={level} aim={aim} />
            <Settings key={id} draft={draft} />
          </div>
        </div>
      </main>
    </DeskContext>
  );
}
