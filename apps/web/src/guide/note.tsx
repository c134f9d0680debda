import './guide.css';
import type { ReactNode } from 'react';

/** A small picture, with a name and a sentence beside it. */
export function Note({ picture, title, text }: { picture: ReactNode; title: string; text?: string }): ReactNode {
  return (
    <span className="note">
      {picture}
      <span>
        <b>{title}</b> {text && <small>{text}</small>}
      </span>
    </span>
  );
}
