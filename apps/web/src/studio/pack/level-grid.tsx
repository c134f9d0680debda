import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, type Ref, useEffect, useImperativeHandle, useRef } from 'react';
import { useWidth } from './use-width.js';

export interface GridHandle {
  show(index: number): void;
}

interface GridProps {
  readonly ref: Ref<GridHandle>;
  readonly files: readonly string[];
  /** The level to start at. */
  readonly start: number;
  readonly renderCard: (file: string) => ReactNode;
  /** Gives the indexes of the first card in view, and of the one after the last. */
  readonly onView: (first: number, end: number) => void;
}

const MIN_CARD_WIDTH = 164;
const ROW_HEIGHT = 246;

/** Only the rows in view are on the page, so a pack's length costs nothing. */
export function LevelGrid({ ref, files, start, renderCard, onView }: GridProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const width = useWidth(scroller);
  const columns = Math.max(1, Math.floor(width / MIN_CARD_WIDTH));
  const rows = useVirtualizer({
    count: width > 0 ? Math.ceil(files.length / columns) : 0,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 1,
  });
  const show = (index: number): void => rows.scrollToIndex(Math.floor(index / columns), { align: 'start' });
  useImperativeHandle(ref, () => ({ show }));
  // biome-ignore lint/correctness/useExhaustiveDependencies: it keeps the place when the cards are laid out anew
  useEffect(() => show(start), [columns]);

  const shown = rows.getVirtualItems();
  const { startIndex = 0, endIndex = -1 } = rows.range ?? {};
  useEffect(() => {
    if (endIndex >= 0) onView(startIndex * columns, (endIndex + 1) * columns);
  }, [startIndex, endIndex, columns, onView]);

  return (
    <section className="level-grid" ref={scroller} aria-label="Levels">
      <div style={{ height: rows.getTotalSize() }}>
        <ul
          style={{
            translate: `0 ${shown[0]?.start ?? 0}px`,
            gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
            gridAutoRows: ROW_HEIGHT,
          }}
        >
          {shown.flatMap(({ index }) => files.slice(index * columns, (index + 1) * columns)).map(renderCard)}
        </ul>
      </div>
    </section>
  );
}
