import { messageOf, usageFault } from '../../faults.js';
import type { Source } from '../../input/sources.js';
import { expandPack, isFolder, type PackSource } from '../../lab/pack.js';

/** A level's two versions. One that was added has no `before`, and one that was removed no `after`. */
export interface Pair {
  readonly before?: Source;
  readonly after?: Source;
}

const withoutExtension = (place: string): string => place.replace(/\.\w+$/, '');

/** A mistyped side must not pass as a pack whose levels were all added or removed. */
async function sideOf(name: string, out: string | undefined): Promise<{ sources: PackSource[]; isOne: boolean }> {
  const sources = await expandPack([name], [out]);
  const isNamed = sources.length === 1 && sources[0].file === name;
  try {
    if (isNamed) sources[0].read();
  } catch (error) {
    throw usageFault(`${name}: ${messageOf(error)}`);
  }
  const places = sources.map(({ place }) => place);
  if (new Set(places).size < places.length)
    throw usageFault(`${name}: several of these files have the same name; name their folder instead`);
  return { sources, isOne: isNamed && !isFolder(name) };
}

/** Pairs two files, or the files of two folders by their paths within. One that changed its format is still paired. */
export async function findPairs(oldName: string, newName: string, out: string | undefined): Promise<Pair[]> {
  const [old, now] = [await sideOf(oldName, out), await sideOf(newName, out)];
  if (old.isOne && now.isOne) return [{ before: old.sources[0], after: now.sources[0] }];
  const unpaired = new Set(old.sources);
  const partners = new Map<Source, Source>();
  for (const keyOf of [(place: string): string => place, withoutExtension]) {
    const byKey = new Map([...unpaired].map((source) => [keyOf(source.place), source]));
    for (const after of now.sources) {
      const before = byKey.get(keyOf(after.place));
      if (before && !partners.has(after) && unpaired.delete(before)) partners.set(after, before);
    }
  }
  const pairs: Pair[] = [
    ...now.sources.map((after) => ({ before: partners.get(after), after })),
    ...[...unpaired].map((before) => ({ before })),
  ];
  if (!old.isOne && !now.isOne) return pairs;
  // One file is compared with its namesake in the other side's folder.
  const whole = pairs.filter(({ before, after }) => before && after);
  if (whole.length > 0) return whole;
  throw usageFault(`${old.isOne ? newName : oldName} has no ${(old.isOne ? old : now).sources[0].place}`);
}
