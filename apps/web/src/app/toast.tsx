import { type ReactNode, useEffect } from 'react';
import { Button, IconButton } from '../controls/button.js';
import { act, dismiss, type Notice, notices$ } from './notices.js';
import { useSubject } from './use-subject.js';

/** Older ones wait their turn, so that notices never fill a phone's screen. */
const MAX_SHOWN = 3;

function Toast({ notice }: { notice: Notice }): ReactNode {
  useEffect(() => {
    if (notice.action) return undefined;
    const timer = setTimeout(() => dismiss(notice), 2500 + 60 * notice.text.length);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div className="toast card">
      <p>{notice.text}</p>
      {notice.action && <Button onClick={() => act(notice)}>{notice.action.label}</Button>}
      <IconButton icon="close" label="Dismiss" variant="quiet" onClick={() => dismiss(notice)} />
    </div>
  );
}

export function Toasts(): ReactNode {
  const notices = useSubject(notices$);
  return (
    <div className="toast-place" role="status" aria-atomic="false">
      {notices.slice(-MAX_SHOWN).map((notice) => (
        <Toast key={notice.id} notice={notice} />
      ))}
    </div>
  );
}
