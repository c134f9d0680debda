import { registerSW } from 'virtual:pwa-register';
import { notify } from './notices.js';

/** Caches the whole app once the page has loaded. A newer release waits for the player, so no game is interrupted. */
export function keepOffline(): void {
  const reload = { label: 'Reload', run: () => void reloadUpdated() };
  const activate = registerSW({
    onNeedRefresh: () => notify('A new version of Gemfall is ready.', reload),
    // The plugin's own reload reaches every tab except one on its first visit. Only the tab that asked should reload.
    onNeedReload: () => {},
  });

  async function reloadUpdated(): Promise<void> {
    const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
    // Another tab may have let the new version in already.
    if (!waiting) return location.reload();
    waiting.addEventListener('statechange', () => waiting.state === 'activating' || location.reload());
    await activate();
  }
}
