import type { ReactNode } from 'react';
import { capitalised } from '../../board/describe.js';
import { Icon } from '../../controls/icon.js';
import type { Remark } from './review.js';

export function Findings({ remarks }: { remarks: readonly Remark[] }): ReactNode {
  return (
    <section
      className="card findings"
      aria-label="Findings"
      aria-live="polite"
      // A long list scrolls, which a keyboard can do only with the focus.
      tabIndex={remarks.length > 0 ? 0 : undefined}
    >
      {remarks.length === 0 && (
        <p className="fine">
          <Icon name="check" /> No problems found.
        </p>
      )}
      {remarks.length > 1 && <span className="muted how-many">{remarks.length} findings</span>}
      {remarks.map(({ severity, message }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two goals can draw the same remark, and the lines hold no state
        <p key={index} className={severity}>
          <Icon name="alert" />
          <span>
            <strong>{capitalised(severity)}:</strong> {message}
          </span>
        </p>
      ))}
    </section>
  );
}
