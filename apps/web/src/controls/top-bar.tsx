import { type ReactNode, useEffect, useRef } from 'react';
import { IconButton } from './button.js';

interface TopBarProps {
  readonly title: string;
  /** A small line above the title. */
  readonly caption?: string;
  readonly backLabel: string;
  readonly onBack: () => void;
  /** Buttons for the far end. */
  readonly children?: ReactNode;
}

/** Heads a screen, names the tab after it, and takes the focus that the previous screen left behind. */
export function TopBar({ title, caption, backLabel, onBack, children }: TopBarProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <header className="top-bar">
      <title>{`${title} · Gemfall`}</title>
      <IconButton icon="back" label={backLabel} onClick={onBack} />
      <h1 ref={heading} tabIndex={-1}>
        {caption && <small>{caption} </small>}
        {title}
      </h1>
      {children}
    </header>
  );
}
