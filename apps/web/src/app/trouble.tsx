import { Component, type ReactNode } from 'react';
import { TileArt } from '../art/art.js';
import { Button } from '../controls/button.js';
import { messageOf } from './notices.js';
import { navigate } from './route.js';

export function Trouble({
  title,
  detail,
  exitLabel = 'Level map',
  children,
}: {
  title: string;
  detail: string;
  exitLabel?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <main className="trouble">
      <div className="card stack" role="alert">
        <TileArt tile={{ kind: 'blocker', blocker: 'stone', layers: 1 }} />
        <h1>{title}</h1>
        <p className="muted">{detail}</p>
        <div className="row">
          {children}
          <Button variant="primary" icon="map" onClick={() => navigate('#/')}>
            {exitLabel}
          </Button>
        </div>
      </div>
    </main>
  );
}

/** A browser may remember a failed import until the page reloads, so trying again is no use. */
export function explainUnloaded(cause: unknown): never {
  throw new Error('Part of Gemfall could not be loaded. Check your connection, then reload.', { cause });
}

/** Whatever goes wrong in a screen, the player gets a message and a way out. */
export class SafetyNet extends Component<{ exitLabel?: string; children: ReactNode }, { detail: string | null }> {
  override state = { detail: null };

  static getDerivedStateFromError(error: unknown): { detail: string } {
    return { detail: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.detail === null) return this.props.children;
    return (
      <Trouble title="Something went wrong" detail={this.state.detail} exitLabel={this.props.exitLabel}>
        <Button icon="restart" onClick={() => location.reload()}>
          Reload
        </Button>
      </Trouble>
    );
  }
}
