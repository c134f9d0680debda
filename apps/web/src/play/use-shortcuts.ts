import { useEffect, useEffectEvent } from 'react';

/** Single-letter keys for the whole screen. Ctrl+Z and its redo forms count as `u` and `r`. */
export function useShortcuts(actions: Readonly<Record<string, (() => unknown) | undefined>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.altKey || (event.target as Element).closest('input, select, textarea, dialog')) return;
    const letter = event.key.toLowerCase();
    const chords: Record<string, string> = { z: event.shiftKey ? 'r' : 'u', y: 'r' };
    const action = actions[event.ctrlKey || event.metaKey ? chords[letter] : letter];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
