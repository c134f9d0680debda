import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from 'react';
import type { Band } from '../protocol.js';
import { bandAround, bandText, middleOf, missOf, percent, widthOf } from './bands.js';
import { change, type Pack } from './pack.js';

interface CurveProps {
  readonly pack: Pack;
  /** The stretch of the pack to draw. */
  readonly files: readonly string[];
  readonly numbers: ReadonlyMap<string, number>;
  readonly selected: ReadonlySet<string>;
  readonly onPick: (file: string) => void;
}

interface Moved {
  readonly file: string;
  readonly band: Band;
}

/** A press that travels less than this is a tap, and changes no target. */
const DRAG_PIXELS = 4;
const KEY_STEPS: Record<string, number> = { ArrowUp: 0.01, ArrowDown: -0.01, PageUp: 0.1, PageDown: -0.1 };

const heightOf = (rate: number): string => `${rate * 100}%`;
const span = ([low, high]: Band): { bottom: string; height: string } => ({
  bottom: heightOf(low),
  height: heightOf(high - low),
});

/** Win rates against targets. Each level's column is a slider for its target. */
export function Curve({ pack, files, numbers, selected, onPick }: CurveProps): ReactNode {
  const [moved, setMoved] = useState<Moved | null>(null);
  const [press, setPress] = useState<{ y: number; middle: number } | null>(null);
  const [focused, setFocused] = useState('');
  const targetOf = (file: string): Band | undefined => (moved?.file === file ? moved.band : pack.targets[file]);
  const tabStop = files.includes(focused) ? focused : files[0];

  async function commit(): Promise<void> {
    if (!moved) return;
    await change('aim', { files: [moved.file], band: moved.band });
    setMoved((latest) => (latest === moved ? null : latest));
  }

  function grab(file: string, { currentTarget, pointerId, clientY, button }: PointerEvent): void {
    if (button !== 0) return;
    currentTarget.setPointerCapture(pointerId);
    const { bottom, height } = currentTarget.getBoundingClientRect();
    const target = targetOf(file);
    setPress({ y: clientY, middle: target ? middleOf(target) : (bottom - clientY) / height });
  }

  function drag(file: string, { currentTarget, clientY }: PointerEvent): void {
    if (!press || (moved?.file !== file && Math.abs(press.y - clientY) < DRAG_PIXELS)) return;
    const middle = press.middle + (press.y - clientY) / currentTarget.clientHeight;
    setMoved({ file, band: bandAround(middle, widthOf(targetOf(file))) });
  }

  function release(file: string): void {
    if (moved?.file === file) commit();
    else if (press) onPick(file);
    setPress(null);
  }

  function cancel(): void {
    setPress(null);
    setMoved(null);
  }

  function nudge(file: string, event: KeyboardEvent): void {
    const { previousElementSibling: ArrowLeft, nextElementSibling: ArrowRight } = event.currentTarget;
    (({ ArrowLeft, ArrowRight }) as Record<string, HTMLElement | null>)[event.key]?.focus();
    if (event.key === 'Enter') onPick(file);
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const target = targetOf(file);
    const middle = target ? middleOf(target) : (pack.readings.get(file)?.figure?.winRate ?? 0.5);
    const band = event.shiftKey
      ? bandAround(middle, widthOf(target) + 2 * step)
      : bandAround(middle + step, widthOf(target));
    setMoved({ file, band });
  }

  const points = files.flatMap((file, index) => {
    const figure = pack.readings.get(file)?.figure;
    return figure ? `${index + 0.5},${1 - figure.winRate}` : [];
  });
  return (
    <div className="curve">
      <div className="scale" aria-hidden="true">
        {[1, 0.5, 0].map((rate) => (
          <span key={rate}>{percent(rate)}</span>
        ))}
      </div>
      <div className="plot">
        <svg viewBox={`0 0 ${files.length} 1`} preserveAspectRatio="none" aria-hidden="true">
          <polyline points={points.join(' ')} />
        </svg>
        <div className="columns">
          {files.map((file) => {
            const [reading, target] = [pack.readings.get(file), targetOf(file)];
            const won = reading?.figure ? `won ${percent(reading.figure.winRate)}` : 'not measured';
            const words = `${target ? `target ${bandText(target)}` : 'no target'}, ${won}`;
            return (
              <div
                key={file}
                className="column"
                role="slider"
                tabIndex={file === tabStop ? 0 : -1}
                title={`${file}: ${words}`}
                aria-label={`Target of ${file}`}
                aria-orientation="vertical"
                aria-valuenow={target ? Math.round(100 * middleOf(target)) : 0}
                aria-valuetext={words}
                data-selected={selected.has(file) || undefined}
                data-miss={missOf(reading, target) ?? undefined}
                onFocus={() => setFocused(file)}
                onPointerDown={(event) => grab(file, event)}
                onPointerMove={(event) => drag(file, event)}
                onPointerUp={() => release(file)}
                onPointerCancel={cancel}
                onKeyDown={(event) => nudge(file, event)}
                onKeyUp={(event) => event.key in KEY_STEPS && commit()}
              >
                {target && <i className="target" style={span(target)} />}
                {reading?.figure && <i className="spread" style={span(reading.figure.interval)} />}
                {reading?.figure && <i className="dot" style={{ bottom: heightOf(reading.figure.winRate) }} />}
                {moved?.file === file && <output>{bandText(moved.band)}</output>}
                <span className="number">{numbers.get(file)}</span>
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}
