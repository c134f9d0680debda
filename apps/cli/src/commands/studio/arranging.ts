// The calls that change which levels the pack has, their order and their targets.
import type { Band, Calls } from '@gemfall/web/studio-protocol';
import { usageFault } from '../../faults.js';
import type { Pack } from './pack.js';
import type { Place } from './plan.js';

function requireListed(pack: Pack, files: readonly string[]): void {
  pack.refresh();
  const listed = new Set(pack.order);
  const missing = files.find((file) => !listed.has(file));
  if (missing !== undefined) throw usageFault(`${missing} is not a level of this folder`);
}

export function move(pack: Pack, { files, before }: Calls['move'][0]): null {
  requireListed(pack, files);
  pack.changing([], () => pack.plan.move(files, before, pack.order));
  return null;
}

export function aim(pack: Pack, { files, band }: Calls['aim'][0]): null {
  requireListed(pack, files);
  pack.changing([], () => pack.plan.aim(new Map(files.map((file) => [file, band])), pack.order));
  return null;
}

export function remove(pack: Pack, { files }: Calls['remove'][0]): { ids: string[] } {
  requireListed(pack, files);
  const { plan, deleted, order } = pack;
  return pack.changing([], () => {
    const ids = files.map((file) => deleted.take(file, plan.placeOf(file, order)));
    plan.forget(files, order);
    return { ids };
  });
}

/** Tells the project of levels that have just come, where it is ours to change. */
function place(pack: Pack, arrivals: readonly (Place & { file: string })[]): { files: string[] } {
  const { plan } = pack;
  const ours = arrivals.filter(({ file }) => plan.isOurs(file));
  pack.refresh();
  // From the last, since each may go before the next.
  for (const { file, before } of ours.toReversed())
    if (before !== undefined) plan.move([file], before, plan.sort(pack.order));
  const bands = ours.flatMap(({ file, target }): [string, Band][] =>
    target && `${target}` !== `${plan.targetOf(file)}` ? [[file, target]] : [],
  );
  plan.aim(new Map(bands), pack.order);
  return { files: arrivals.map(({ file }) => file) };
}

export function restore(pack: Pack, { ids }: Calls['restore'][0]): { files: string[] } {
  return pack.changing([], () => {
    const arrivals = ids.map((id) => pack.deleted.restore(id));
    const files = arrivals.map(({ file }) => file);
    return pack.plan.recall(files) ? { files } : place(pack, arrivals);
  });
}

/** The copy follows the level, with its bytes and its target. */
export function copy(pack: Pack, { file }: Calls['copy'][0]): { files: string[] } {
  requireListed(pack, [file]);
  const { files, plan, order } = pack;
  const arrival = {
    file: files.freeName(file, '-copy'),
    before: order[order.indexOf(file) + 1] ?? null,
    target: plan.targetOf(file),
  };
  return pack.changing([], () => {
    files.folder.write(arrival.file, files.bytesOf(file));
    return place(pack, [arrival]);
  });
}

export function add(pack: Pack, { after, levels }: Calls['add'][0]): { files: string[] } {
  requireListed(pack, after === null ? [] : [after]);
  const { files, order } = pack;
  const next = order[after === null ? 0 : order.indexOf(after) + 1] ?? null;
  return pack.changing([], () => {
    const names = levels.map(({ level }) => {
      const { file, text } = files.made(after, files.parse(level));
      files.folder.write(file, text);
      return file;
    });
    return place(
      pack,
      names.map((file, index) => ({ file, before: names[index + 1] ?? next, target: levels[index].band })),
    );
  });
}
