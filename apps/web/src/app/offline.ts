import { registerSW } from 'virtual:pwa-register';
import { notify } from './notices.js';

/** Caches the whole app once the page has loaded. A newer release waits for the player, so no game is interrupted. */
export function keepOffline(): void {
  const update = registerSW({
    onNeedRefresh: () => notify('A new version of Gemfall is ready.', { label: 'Reload', run: () => void update() }),
  });
}
