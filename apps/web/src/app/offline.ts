import { registerSW } from 'virtual:pwa-register';
import { notify } from './notices.js';

/** Caches the whole app once the page has loaded. A newer release waits for the player, so no game is interrupted. */
export function keepOffline(): void {
  let offered = false;
  const activate = registerSW({
    onNeedRefresh: offerUpdate,
    // The plugin's own reload reaches every tab except one on its first visit. Only the tab that asked should reload.
    onNeedReload: () => {},
  });

  // The plugin can report one version twice, which would bring a dismissed notice back.
  function offerUpdate(): void {
    if (!offered) notify('A new version of Gemfall is ready.', { label: 'Reload', run: () => void reloadUpdated() });
    offered = true;
  }

  async function reloadUpdated(): Promise<void> {
    const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
    // Another tab may have let the new version in already.
    if (!waiting) return location.reload();
    waiting.addEventListener('statechange', () => waiting.state === 'activating' || location.reload());
    // The browser holds the new version back while the old one is serving a tab.
    notify('Updating. This tab will reload when the new version is in.');
    await activate();
  }
}
