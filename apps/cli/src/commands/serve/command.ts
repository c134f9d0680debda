import { createInterface } from 'node:readline';
import { GemfallError } from '@gemfall/core';
import type { Command } from 'commander';
import { createJSONRPCErrorResponse, JSONRPCErrorCode, JSONRPCServer } from 'json-rpc-2.0';
import { messageOf } from '../../faults.js';
import { loadPlugins } from '../../input/plugins.js';
import { examples } from '../../options/examples.js';
import { addLevelOptions, type LevelOptions } from '../../options/shared.js';
import { flushed, print } from '../../output/streams.js';
import { createMethods, type Methods } from './methods.js';
import { checkedParams, type Method, PARAMS, ParamsFault } from './params.js';

function createServer(methods: Methods): JSONRPCServer {
  const server = new JSONRPCServer({ errorListener: () => {} });
  server.mapErrorToJSONRPCErrorResponse = (id, error) => {
    const isClients = error instanceof ParamsFault || error instanceof GemfallError;
    const code = isClients ? JSONRPCErrorCode.InvalidParams : JSONRPCErrorCode.InternalError;
    return createJSONRPCErrorResponse(id, code, messageOf(error));
  };
  for (const name of Object.keys(PARAMS) as Method[])
    server.addMethod(name, (params) => methods[name](checkedParams(name, params) as never));
  return server;
}

/** The requests of a batch run one after another, so that a later one may use what an earlier one did. */
async function answer(server: JSONRPCServer, line: string): Promise<unknown> {
  let message: unknown;
  try {
    message = JSON.parse(line);
  } catch {
    return server.receiveJSON(line);
  }
  // The library takes a request of null for a fault of its own, and false for an invalid request.
  const receive = (request: unknown): unknown => server.receive((request ?? false) as never);
  if (!Array.isArray(message) || message.length === 0) return receive(message);
  const responses = [];
  for (const request of message) responses.push(await receive(Array.isArray(request) ? false : request));
  return responses.some(Boolean) ? responses.filter(Boolean) : null;
}

async function run(options: LevelOptions): Promise<void> {
  const server = createServer(createMethods({ ...options, plugins: await loadPlugins(options.plugin) }));
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    const response = line.trim() === '' ? null : await answer(server, line.trim());
    if (response) print(JSON.stringify(response));
    if (process.stdout.writableNeedDrain) await flushed();
  }
}

export function define(command: Command): void {
  command.description('play, hint, solve and analyze for another program: JSON-RPC, one message a line');
  addLevelOptions(command);
  command
    .addHelpText('after', `\nMethods: ${Object.keys(PARAMS).join(', ')}`)
    .addHelpText('after', examples({ 'serve < requests.jsonl': 'answer each request on standard output' }))
    .action(run);
}
