import '../styles/theme.css';
import '../styles/controls.css';
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { prepareSound } from '../sound/synth.js';
import { followOtherTabs } from '../storage/records.js';
import { ignoreStrayTaps } from './double-taps.js';
import { applySettings } from './settings.js';

/** What the game's page and the studio's both begin with. */
export function startPage(screen: ReactNode): void {
  followOtherTabs();
  applySettings();
  prepareSound();
  ignoreStrayTaps();
  addEventListener('keydown', () => document.documentElement.toggleAttribute('data-keys', true), { once: true });
  createRoot(document.getElementById('root') as HTMLElement).render(<StrictMode>{screen}</StrictMode>);
}
