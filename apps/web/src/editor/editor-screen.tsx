import './editor.css';
import './canvas/canvas.css';
import './canvas/overlay.css';
import './canvas/palette.css';
import './files/files.css';
import './lab/lab.css';
import './settings/settings.css';
import { type ReactNode, useDeferredValue, useEffect, useMemo } from 'react';
import { navigate } from '../app/route.js';
import { useSubject } from '../app/use-subject.js';
import { IconButton } from '../controls/button.js';
import { TopBar } from '../controls/top-bar.js';
import { PlayScreen } from '../play/play-screen.js';
import { revision$ } from '../storage/records.js';
import { Actions } from './actions.js';
import { Canvas } from './canvas/canvas.js';
import { Palette } from './canvas/palette.js';
import { toolChoice$ } from './canvas/tools.js';
import { desk } from './draft/desk.js';
import { titleOf, verdictOn } from './draft/draft.js';
import { hasUnsavedDrafts, isDraftUnsaved } from './draft/shelf.js';
import { Difficulty } from './lab/difficulty.js';
import { Findings } from './lab/findings.js';
import { review } from './lab/review.js';
import { Settings } from './settings/settings.js';

/** Text fields and dialogs keep the browser's own undo. */
function undoByKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  if ((event.target as Element).closest('input:not([type]), dialog')) return;
  event.preventDefault();
  if (key === 'z' && !event.shiftKey) desk.undo();
  else desk.redo();
}

revision$.subscribe(() => desk.refresh());
addEventListener('beforeunload', (event) => hasUnsavedDrafts() && event.preventDefault());

function Editor(): ReactNode {
  const { id, history } = useSubject(desk.open$);
  useSubject(revision$);
  const { draft, past, future } = history;
  const choice = useSubject(toolChoice$);
  // Checking a large board can take longer than a frame, so it trails the brush.
  const checked = useDeferredValue(draft);
  const { level, remarks } = useMemo(() => review(checked), [checked]);
  useEffect(() => {
    addEventListener('keydown', undoByKey);
    return () => removeEventListener('keydown', undoByKey);
  }, []);
  return (
    <main className="editor">
      <TopBar title={titleOf(draft)} caption="Level editor" backLabel="Level map" onBack={() => navigate('#/')}>
        <IconButton icon="undo" label="Undo" aria-disabled={past.length === 0} onClick={() => desk.undo()} />
        <IconButton icon="redo" label="Redo" aria-disabled={future.length === 0} onClick={() => desk.redo()} />
      </TopBar>
      <Actions draft={draft} />
      <div className="workbench">
        <Palette draft={draft} choice={choice} />
        <div className="middle">
          <Canvas key={id} draft={draft} choice={choice} remarks={remarks} />
          {/* Below the board, which must not move under a stroke. */}
          {isDraftUnsaved(id) && (
            <p className="card fault unsaved" role="alert">
              This draft is not saved, because storage is full or turned off. Export it, or delete other drafts to make
              room.
            </p>
          )}
          <Findings remarks={remarks} />
        </div>
        <div className="side">
          <Difficulty level={level} />
          <Settings key={id} draft={draft} />
        </div>
      </div>
    </main>
  );
}

/** The editor, or a trial game of its open draft. The game has an address of its own, so that Back leaves it. */
export default function EditorScreen({ isPlaying }: { isPlaying: boolean }): ReactNode {
  const level = useMemo(() => isPlaying && verdictOn(desk.open$.value.history.draft).level, [isPlaying]);
  if (!level) return <Editor />;
  return (
    <PlayScreen level={level} caption="Trial game" exitLabel="Back to the editor" onExit={() => navigate('#/editor')} />
  );
}
