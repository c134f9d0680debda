// What each of the pool's threads runs.
import { once } from 'node:events';
import { BroadcastChannel, MessageChannel, type MessagePort, parentPort } from 'node:worker_threads';
import type { Plugin } from '@gemfall/core';
import { loadPlugins } from '../input/plugins.js';
import { loadTask, type Outcome, performTask, resultOf, type TaskCall } from './task.js';
import { STOP_CHANNEL, type ThreadMessage, type ThreadRequest } from './thread-messages.js';

const stop = new AbortController();
new BroadcastChannel(STOP_CHANNEL).onmessage = (): void => stop.abort();

let plugins: Plugin[] | undefined;

const send = (message: ThreadMessage, ports: MessagePort[] = []): void => parentPort?.postMessage(message, ports);

async function delegate(call: TaskCall): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  send({ delegated: call, replyTo: port2 }, [port2]);
  const [outcome] = await once(port1, 'message');
  port1.close();
  return resultOf(outcome).output;
}

export default async function serve({ id, call, pluginFiles, isWarmUp }: ThreadRequest): Promise<Outcome | undefined> {
  plugins ??= await loadPlugins(pluginFiles);
  if (!isWarmUp) {
    return performTask(call, { plugins, signal: stop.signal, report: (progress) => send({ id, progress }), delegate });
  }
  await loadTask(call.name);
  return undefined;
}
