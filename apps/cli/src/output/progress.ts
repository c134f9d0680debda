import { beforePrinting } from './streams.js';
import { plainText } from './text.js';

export interface ProgressBar {
  /** `done` counts up to the bar's total, and may have a fraction. */
  update(done: number, text: string): void;
  stop(): void;
}

const QUIET_MS = 250;
const FRAME_MS = 100;

/** A bar on standard error. It shows only on a terminal, and only once the work has proved slow. */
export function startProgress(total: number): ProgressBar {
  const stream = process.stderr;
  if (!stream.isTTY || process.env.TERM === 'dumb') return { update() {}, stop() {} };

  let latest = { done: 0, text: '' };
  let isShown = false;
  let isStopped = false;
  const clear = (): void => {
    if (isShown) stream.write('\r\x1b[2K');
    isShown = false;
  };
  const draw = async (): Promise<void> => {
    const { Format, Presets } = await import('cli-progress');
    if (isStopped) return;
    const share = Math.min(1, latest.done / total);
    const { barCompleteChar, barIncompleteChar } = Presets.shades_classic;
    const [barCompleteString, barIncompleteString] = [barCompleteChar.repeat(20), barIncompleteChar.repeat(20)];
    const bar = Format.BarFormat(share, { barsize: 20, barGlue: '', barCompleteString, barIncompleteString });
    const line = `${bar} ${String(Math.floor(100 * share)).padStart(3)}%  ${plainText(latest.text)}`;
    // With wrapping off, a line of any length stays on the one row that `clear` wipes.
    stream.write(`\r\x1b[?7l${line}\x1b[K\x1b[?7h`);
    isShown = true;
    timer = setTimeout(draw, FRAME_MS).unref();
  };
  let timer = setTimeout(draw, QUIET_MS).unref();
  beforePrinting(clear);

  return {
    update(done, text) {
      latest = { done, text };
    },
    stop() {
      isStopped = true;
      clearTimeout(timer);
      clear();
      beforePrinting(undefined);
    },
  };
}
