import { Connection } from './connection.js';
import { abortError } from './signals.js';

/** Keeps one worker going: started on first use, and replaced on the first use after it ends. */
export class Lane {
  private readonly createWorker: () => Worker;
  private current: Connection | undefined;
  private disposal: DOMException | undefined;

  constructor(createWorker: () => Worker) {
    this.createWorker = createWorker;
  }

  connect(): Connection {
    if (this.disposal) throw this.disposal;
    if (!this.current || this.current.isClosed) this.current = new Connection(this.createWorker());
    return this.current;
  }

  dispose(): void {
    this.disposal = abortError('the solver client was disposed');
    this.current?.close(this.disposal);
  }
}
