import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer, type HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { builtFile } from '../../build.js';
import { messageOf, usageFault } from '../../faults.js';
import type { Answerer } from './calls.js';
import { guard, LOOPBACK } from './guard.js';

const MAX_REQUEST_BYTES = 16 * 2 ** 20;
const SELF = "'self'";

/** The page loads nothing from elsewhere, and no other page may frame it. */
const POLICY = {
  defaultSrc: [SELF],
  scriptSrc: [SELF, "'wasm-unsafe-eval'"],
  styleSrc: [SELF, "'unsafe-inline'"],
  imgSrc: [SELF, 'data:', 'blob:'],
  fontSrc: [SELF, 'data:'],
  frameAncestors: ["'none'"],
  baseUri: ["'none'"],
};

function createApp(token: string, answer: Answerer, modules: readonly string[]): Hono<{ Bindings: HttpBindings }> {
  const base = `/${token}`;
  const tooLarge = { fault: 'the request is too large' };
  return new Hono<{ Bindings: HttpBindings }>()
    .use(guard(token))
    .use(secureHeaders({ contentSecurityPolicy: POLICY, strictTransportSecurity: false }))
    .onError((error, context) => context.json({ fault: messageOf(error) }, 400))
    .get(base, (context) => context.redirect(`${base}/`))
    .post(
      `${base}/api/:name`,
      bodyLimit({ maxSize: MAX_REQUEST_BYTES, onError: (context) => context.json(tooLarge, 413) }),
      async ({ req, json }) => json((await answer(req.param('name'), await req.json(), req.raw.signal)) as object),
    )
    .get(`${base}/plugins/:name`, ({ req, body, notFound }) => {
      const text = modules[Number.parseInt(req.param('name'), 10)];
      return text === undefined ? notFound() : body(text, 200, { 'content-type': 'text/javascript; charset=utf-8' });
    })
    .get(
      `${base}/*`,
      serveStatic({
        root: builtFile('studio'),
        index: 'studio.html',
        rewriteRequestPath: (path) => path.slice(base.length),
      }),
    );
}

export interface Listening {
  readonly address: string;
  close(): void;
}

/** Serves the page and its calls on the first of `ports` that is free. */
export async function listen(
  ports: readonly number[],
  answer: Answerer,
  modules: readonly string[],
): Promise<Listening> {
  const token = randomBytes(18).toString('base64url');
  const server = createAdaptorServer({ fetch: createApp(token, answer, modules).fetch }) as Server;
  for (const port of ports) {
    const failure = await once(server.listen(port, LOOPBACK), 'listening').then(
      () => null,
      (error) => error as NodeJS.ErrnoException,
    );
    if (!failure) break;
    if (port === ports.at(-1))
      throw usageFault(`--port ${port}: ${failure.code === 'EADDRINUSE' ? 'it is in use' : messageOf(failure)}`);
  }
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${token}/`,
    close: () => server.close().closeAllConnections(),
  };
}
