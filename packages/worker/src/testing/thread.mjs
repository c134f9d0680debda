// Gives a Node thread the few globals of a Web Worker that the package uses, then runs a worker script.
import { parentPort, workerData } from 'node:worker_threads';

globalThis.postMessage = (message) => parentPort.postMessage(message);
globalThis.addEventListener = (type, listener) => parentPort.addEventListener(type, listener);
await import(workerData);
