import { BehaviorSubject } from 'rxjs';
import { messageOf, notify } from '../../app/notices.js';
import { call } from '../api.js';
import type { Calls, News, Outline, Reading } from '../protocol.js';

export interface Pack extends Outline {
  readonly readings: ReadonlyMap<string, Reading>;
}

const BUSY_MS = 250;
const IDLE_MS = 700;

/** The folder as the studio last told of it. */
export const pack$ = new BehaviorSubject<Pack | null>(null);

let stamp = 0;
let watching: readonly string[] = [];

function takeIn(news: News): void {
  // Answers may overtake each other.
  if (news.stamp <= stamp) return;
  stamp = news.stamp;
  const readings = new Map(pack$.value?.readings);
  for (const reading of news.readings) readings.set(reading.file, reading);
  const outline = news.outline ?? pack$.value;
  if (outline) pack$.next({ ...outline, readings });
}

export async function refresh(): Promise<void> {
  // The page's banner tells of a studio that has stopped.
  await call('news', { since: stamp, watching }).then(takeIn, () => {});
}

export const pendingIn = ({ files, readings }: Pack): number =>
  files.filter((file) => readings.get(file)?.figure === undefined).length;

/** Short questions, unlike a stream, do not use up the few connections that a browser gives all tabs together. */
export async function followPack(): Promise<void> {
  await refresh();
  setTimeout(followPack, pack$.value && pendingIn(pack$.value) > 0 ? BUSY_MS : IDLE_MS);
}

/** Has these files read and measured before the others. */
export function watch(files: readonly string[]): void {
  watching = files;
  if (files.some((file) => !pack$.value?.readings.has(file))) refresh();
}

/** Changes the folder and shows the result. If the studio refuses, it says why and gives undefined. */
export async function change<Name extends keyof Calls>(
  name: Name,
  input: Calls[Name][0],
): Promise<Calls[Name][1] | undefined> {
  try {
    return await call(name, input);
  } catch (error) {
    notify(`That could not be done: ${messageOf(error)}.`);
    return undefined;
  } finally {
    await refresh();
  }
}

export async function restore(ids: readonly string[]): Promise<void> {
  const restored = await change('restore', { ids });
  if (restored) notify(`Brought back ${namesOf(restored.files)}.`);
}

export async function copy(file: string): Promise<void> {
  const added = await change('copy', { file });
  if (added) notify(`Added ${namesOf(added.files)}.`);
}

export async function remove(files: readonly string[]): Promise<void> {
  const removed = await change('remove', { files });
  if (removed) notify(`Deleted ${namesOf(files)}.`, { label: 'Undo', run: () => restore(removed.ids) });
}

export const namesOf = (files: readonly string[]): string => (files.length === 1 ? files[0] : `${files.length} levels`);
