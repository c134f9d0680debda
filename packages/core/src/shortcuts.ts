/**
 * The engine has a general way to do everything, and shortcuts that only repay their bytes over the millions of moves
 * of a search. The build makes those wait for this flag (see bundler/shortcuts.mjs), so that a page with no kernel
 * has no code that sets it, and its bundler drops them. They change no result.
 */
export let hasShortcuts = false;

export function allowShortcuts(): void {
  hasShortcuts = true;
}
