import { type ReactNode, useEffect } from 'react';
import { Button, IconButton } from '../controls/button.js';
import { notice$ } from './notices.js';
import { useSubject } from './use-subject.js';

const dismiss = (): void => notice$.next(null);

export function Toast(): ReactNode {
  const notice = useSubject(notice$);
  useEffect(() => {
    if (!notice || notice.action) return undefined;
    const timer = setTimeout(dismiss, 2500 + 60 * notice.text.length);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div className="toast-place" role="status">
      {notice && (
        <div className="toast card">
          <p>{notice.text}</p>
          {notice.action && <Button onClick={notice.action.run}>{notice.action.label}</Button>}
          <IconButton icon="close" label="Dismiss" variant="quiet" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
