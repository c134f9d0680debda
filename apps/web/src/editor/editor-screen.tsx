import { type ReactNode, useEffect, useMemo } from 'react';
import { navigate } from '../app/route.js';
import { useSubject } from '../app/use-subject.js';
import { revision$ } from '../storage/records.js';
import { hasUnsavedDrafts, isDraftUnsaved } from './draft/shelf.js';
import { storedDesk } from './draft/stored-desk.js';
import { verdictOn } from './draft/verdict.js';
import { DraftActions } from './files/draft-actions.js';
import { TrialGame } from './trial-game.js';
import { Workbench } from './workbench.js';

const UNSAVED =
  'This draft is not saved, because storage is full or turned off. Export it, or delete other drafts to make room.';

revision$.subscribe(() => storedDesk.refresh());
addEventListener('beforeunload', (event) => hasUnsavedDrafts() && event.preventDefault());

/** The editor on the browser's drafts, or a trial game. The game has an address of its own, so that Back leaves it. */
export default function EditorScreen({ isPlaying }: { isPlaying: boolean }): ReactNode {
  useSubject(storedDesk.history$);
  useSubject(revision$);
  const level = useMemo(() => isPlaying && verdictOn(storedDesk.draft).level, [isPlaying]);
  useEffect(() => {
    // Back can lead to the game's address while the draft has an error. Play could not go there again.
    if (isPlaying && !level) location.replace('#/editor');
  }, [isPlaying, level]);
  if (level) return <TrialGame level={level} onExit={() => navigate('#/editor')} />;
  return (
    <Workbench
      desk={storedDesk}
      id={storedDesk.id}
      caption="Level editor"
      backLabel="Level map"
      actions={<DraftActions />}
      notice={isDraftUnsaved(storedDesk.id) && UNSAVED}
      onBack={() => navigate('#/')}
      onPlay={() => navigate('#/editor/play')}
    />
  );
}
