/** How far work may run ahead of the oldest unfinished item, which bounds the results held in memory. */
const MAX_LEAD = 1000;

/** Works on `width` items at a time and emits the results in order. After an abort it begins no more. */
export async function mapInOrder<Item, Result>(
  items: readonly Item[],
  { width, signal }: { width: number; signal: AbortSignal },
  work: (item: Item, index: number) => Promise<Result>,
  emit: (result: Result) => void,
): Promise<void> {
  const finished = new Map<number, Result>();
  const held: (() => void)[] = [];
  let begun = 0;
  let emitted = 0;

  const takeItems = async (): Promise<void> => {
    while (begun < items.length && !signal.aborted) {
      if (begun - emitted >= Math.max(MAX_LEAD, width)) {
        await new Promise<void>((release) => held.push(release));
        continue;
      }
      const index = begun++;
      finished.set(index, await work(items[index], index));
      for (; finished.has(emitted); finished.delete(emitted++)) emit(finished.get(emitted) as Result);
      for (const release of held.splice(0)) release();
    }
  };
  try {
    await Promise.all(Array.from({ length: width }, takeItems));
  } finally {
    begun = items.length;
  }
}
