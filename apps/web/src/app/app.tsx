import type { ReactNode } from 'react';
import { lazy, Suspense } from 'react';
import { BundledLevel } from '../map/bundled-level.js';
import { Home } from '../map/home.js';
import { LinkedGame } from './linked-game.js';
import { useHash } from './route.js';
import { Scenery } from './scenery.js';
import { Toast } from './toast.js';
import { SafetyNet } from './trouble.js';

const EditorScreen = lazy(() => import('../editor/editor-screen.js'));

function screenAt(hash: string): ReactNode {
  if (hash.startsWith('#game=')) return <LinkedGame hash={hash} />;
  const path = hash.replace(/^#\/?/, '');
  if (path === '' || path === 'puzzles') return <Home tab={path} />;
  if (path === 'editor' || path === 'editor/play') return <EditorScreen isPlaying={path !== 'editor'} />;
  return <BundledLevel id={path} />;
}

export function App(): ReactNode {
  const hash = useHash();
  return (
    <>
      <Scenery />
      <SafetyNet key={hash}>
        <Suspense>{screenAt(hash)}</Suspense>
      </SafetyNet>
      <Toast />
    </>
  );
}
