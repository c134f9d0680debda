import { BehaviorSubject } from 'rxjs';
import * as v from 'valibot';
import { revision$ } from '../storage/records.js';
import { createStore } from '../storage/store.js';

// Each setting falls back on its own, so one bad value does not cost the rest.
const settingsSchema = v.object({
  sound: v.fallback(v.boolean(), true),
  idleHint: v.fallback(v.boolean(), false),
  theme: v.fallback(v.picklist(['system', 'light', 'dark']), 'system'),
  motion: v.fallback(v.picklist(['system', 'full', 'reduced']), 'system'),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

const store = createStore('settings', { version: 1, read: (data) => v.parse(settingsSchema, data) });

const storedSettings = (): Settings => store.load() ?? v.parse(settingsSchema, {});

export const settings$ = new BehaviorSubject<Settings>(storedSettings());
revision$.subscribe(() => store.isStale() && settings$.next(storedSettings()));

export function changeSettings(change: Partial<Settings>): void {
  settings$.next({ ...storedSettings(), ...change });
  store.save(settings$.value);
}

export const isMotionReduced = (): boolean => document.documentElement.dataset.motion === 'reduced';

/** Keeps `data-theme` and `data-motion` on the root element, where the styles look for them. */
export function applySettings(): void {
  const systemIsCalm = matchMedia('(prefers-reduced-motion: reduce)');
  const apply = (): void => {
    const { theme, motion } = settings$.value;
    const systemMotion = systemIsCalm.matches ? 'reduced' : 'full';
    Object.assign(document.documentElement.dataset, { theme, motion: motion === 'system' ? systemMotion : motion });
  };
  settings$.subscribe(apply);
  systemIsCalm.addEventListener('change', apply);
}
