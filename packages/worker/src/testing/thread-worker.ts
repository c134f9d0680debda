import { Worker as Thread } from 'node:worker_threads';

/** A real thread behind the Web Worker interface. Like a browser's, it fires no event when it ends. */
export class ThreadWorker extends EventTarget {
  readonly thread: Thread;

  constructor(script: URL) {
    super();
    this.thread = new Thread(new URL('./thread.mjs', import.meta.url), { workerData: script.href });
    this.thread.on('message', (data) => this.dispatchEvent(new MessageEvent('message', { data })));
    this.thread.on('error', ({ message }) => this.dispatchEvent(Object.assign(new Event('error'), { message })));
  }

  postMessage(message: unknown): void {
    this.thread.postMessage(message);
  }

  terminate(): void {
    void this.thread.terminate();
  }
}
