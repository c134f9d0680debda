// biome-ignore-all assist/source/organizeImports: the page's styles come before those of its screens
import { startPage } from './app/page.js';
import { App } from './app/app.js';
import { keepOffline } from './app/offline.js';

startPage(<App />);
keepOffline();
