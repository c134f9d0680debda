const TICK_MS = 1000;
/** Jobs yield every few milliseconds, so this much silence means a killed worker or a plugin that never returns. */
const SILENT_TICKS = 10;
/** A first answer may have to wait for a slow download. */
const LOADING_TICKS = 60;

/** Notices a worker that has gone silent. It counts ticks, not time, so a computer's sleep is not held against it. */
export class Watchdog {
  private readonly ping: () => void;
  private readonly onSilence: () => void;
  private ticksLeft = LOADING_TICKS;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(ping: () => void, onSilence: () => void) {
    this.ping = ping;
    this.onSilence = onSilence;
  }

  start(): void {
    this.timer ??= setInterval(() => (--this.ticksLeft > 0 ? this.ping() : this.onSilence()), TICK_MS);
  }

  heard(): void {
    this.ticksLeft = SILENT_TICKS;
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }
}
