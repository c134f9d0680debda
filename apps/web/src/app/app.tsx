import type { ReactNode } from 'react';
import { lazy, Suspense } from 'react';
import { BundledLevel } from '../map/bundled-level.js';
import { Home } from '../map/home.js';
import { useHash } from './route.js';
import { Scenery } from './scenery.js';
import { Toasts } from './toast.js';
import { explainUnloaded, SafetyNet } from './trouble.js';

const LinkedGame = lazy(() => import('./linked-game.js').catch(explainUnloaded));
const EditorScreen = lazy(() => import('../editor/editor-screen.js').catch(explainUnloaded));

const pathOf = (hash: string): string => hash.replace(/^#\/?/, '');
const isHome = (path: string): path is '' | 'puzzles' => path === '' || path === 'puzzles';

function screenAt(hash: string): ReactNode {
  if (hash.startsWith('#game=')) return <LinkedGame hash={hash} />;
  const path = pathOf(hash);
  if (isHome(path)) return <Home tab={path} />;
  if (path === 'editor' || path === 'editor/play') return <EditorScreen isPlaying={path !== 'editor'} />;
  return <BundledLevel id={path} />;
}

export function App(): ReactNode {
  const hash = useHash();
  return (
    <>
      <Scenery />
      <SafetyNet key={isHome(pathOf(hash)) ? 'home' : hash}>
        <Suspense>{screenAt(hash)}</Suspense>
      </SafetyNet>
      <Toasts />
    </>
  );
}
