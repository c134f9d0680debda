const TICK_MS = 1000;
/** Jobs yield every few milliseconds, so this much silence means a killed worker or a plugin that never returns. */
const SILENT_TICKS = 10;
/** Once every call is cancelled, ending the worker too soon costs little, and somebody is waiting for it to stop. */
const CANCELLED_TICKS = 3;
/** A first answer may have to wait for a slow download, which a new worker would only start again. */
const LOADING_TICKS = 60;

interface Watched {
  readonly ping: () => void;
  /** Whether every call that it still owes an answer has been cancelled. */
  readonly isCancelled: () => boolean;
  readonly onSilence: () => void;
}

/** Notices a worker that has gone silent. It counts ticks, not time, so a computer's sleep is not held against it. */
export class Watchdog {
  private readonly watched: Watched;
  private silentTicks = 0;
  private cancelledTicks = 0;
  private hasLoaded = false;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(watched: Watched) {
    this.watched = watched;
  }

  start(): void {
    this.timer ??= setInterval(() => this.tick(), TICK_MS);
  }

  heard(): void {
    this.hasLoaded = true;
    this.silentTicks = 0;
    this.cancelledTicks = 0;
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private tick(): void {
    this.silentTicks++;
    this.cancelledTicks = this.watched.isCancelled() ? this.cancelledTicks + 1 : 0;
    const isLost = this.hasLoaded
      ? this.silentTicks >= SILENT_TICKS || this.cancelledTicks >= CANCELLED_TICKS
      : this.silentTicks >= LOADING_TICKS;
    if (isLost) this.watched.onSilence();
    else this.watched.ping();
  }
}
