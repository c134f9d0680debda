import { Connection } from './connection.js';
import { abortError } from './signals.js';

/** Keeps one worker going: started on first use, and replaced on the first use after it ends. */
export class Lane {
  private readonly createWorker: () => Worker;
  private current: Connection | undefined;
  private isDisposed = false;

  constructor(createWorker: () => Worker) {
    this.createWorker = createWorker;
  }

  connect(): Connection {
    // Not an AbortError, which callers rightly ignore.
    if (this.isDisposed) throw new DOMException('the solver client was disposed; create another', 'InvalidStateError');
    if (!this.current || this.current.isClosed) this.current = new Connection(this.createWorker());
    return this.current;
  }

  dispose(): void {
    this.isDisposed = true;
    this.current?.close(abortError('the solver client was disposed'));
  }
}
