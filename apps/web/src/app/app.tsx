import type { ReactNode } from 'react';
import { lazy, Suspense } from 'react';
import { BundledLevel } from '../map/bundled-level.js';
import { Home } from '../map/home.js';
import { useHash } from './route.js';
import { Scenery } from './scenery.js';
import { Toast } from './toast.js';
import { SafetyNet } from './trouble.js';

const LinkedGame = lazy(() => import('./linked-game.js'));
const EditorScreen = lazy(() => import('../editor/editor-screen.js'));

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
      <Toast />
    </>
  );
}
