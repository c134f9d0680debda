import './styles/theme.css';
import './styles/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.js';
import { ignoreStrayTaps } from './app/double-taps.js';
import { keepOffline } from './app/offline.js';
import { applySettings } from './app/settings.js';
import { prepareSound } from './sound/synth.js';
import { followOtherTabs } from './storage/records.js';

followOtherTabs();
applySettings();
prepareSound();
ignoreStrayTaps();
addEventListener('keydown', () => document.documentElement.toggleAttribute('data-keys', true), { once: true });
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
keepOffline();
