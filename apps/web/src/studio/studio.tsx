import './studio.css';
import { lazy, type ReactNode, Suspense } from 'react';
import { useHash } from '../app/route.js';
import { Toasts } from '../app/toast.js';
import { SafetyNet } from '../app/trouble.js';
import { useSubject } from '../app/use-subject.js';
import { isStopped$ } from './api.js';
import { pack$ } from './pack/pack.js';
import { PackScreen } from './pack/pack-screen.js';
import { routeOf } from './routes.js';

// They load at once, beside the first screen, so that they are there even if the studio stops.
const [loadingLevel, loadingLoss] = [import('./level/level-screen.js'), import('./level/loss-screen.js')];
const SCREENS = { edit: lazy(() => loadingLevel), loss: lazy(() => loadingLoss) };

export function Studio(): ReactNode {
  const [hash, pack, isStopped] = [useHash(), useSubject(pack$), useSubject(isStopped$)];
  const route = routeOf(hash);
  const Screen = route && SCREENS[route.screen];
  return (
    <>
      {isStopped && (
        <p className="stopped" role="alert">
          <strong>The studio has stopped.</strong> Unsaved edits are kept in this browser. Start it again on this
          folder, and open the address that it prints.
        </p>
      )}
      <SafetyNet key={hash} exitLabel="Back to the pack">
        <Suspense>{pack && (Screen ? <Screen pack={pack} file={route.file} /> : <PackScreen pack={pack} />)}</Suspense>
      </SafetyNet>
      <Toasts />
    </>
  );
}
