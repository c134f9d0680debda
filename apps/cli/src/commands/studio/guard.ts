import { timingSafeEqual } from 'node:crypto';
import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';

export const LOOPBACK = '127.0.0.1';

function isToken(given: string, token: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/**
 * Lets in only the page at the printed address. The token is the first part of every path, and not a cookie, which
 * a browser would also give to every other port of this machine.
 */
export function guard(token: string): MiddlewareHandler<{ Bindings: HttpBindings }> {
  return async (context, next) => {
    const { host, origin } = context.req.header();
    const port = context.env.incoming.socket.localPort;
    const refuse = (cause: string): Response => context.text(`Gemfall's studio refuses this request: ${cause}.\n`, 403);
    // Another site can point a name of its own at this machine.
    if (host !== `${LOOPBACK}:${port}` && host !== `localhost:${port}`) return refuse('it names another host');
    if (origin !== undefined && origin !== `http://${host}`) return refuse('it comes from another site');
    if (!isToken(context.req.path.split('/')[1] ?? '', token))
      return refuse('open the whole address that `gemfall studio` printed, which changes each time it starts');
    return next();
  };
}
