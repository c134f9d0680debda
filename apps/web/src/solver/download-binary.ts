/** Short of the silence after which a worker is given up for dead. */
const TIMEOUT_MS = 8000;

/**
 * A kernel is made synchronously, so its worker waits here. If this throws, core uses its JavaScript build.
 * It always throws on the page itself, which may not wait, and which only ever deals a draft's opening board.
 */
export function downloadBinary(address: string): ArrayBuffer {
  const request = new XMLHttpRequest();
  request.responseType = 'arraybuffer';
  request.timeout = TIMEOUT_MS;
  request.open('GET', address, false);
  request.send();
  return request.response;
}
