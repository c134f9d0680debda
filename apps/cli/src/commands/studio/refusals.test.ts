import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { sandbox } from '../../testing/cli.js';
import { reds, startStudio, studioOn } from './testing/studio.js';

const SECRET = reds(5, { name: 'Secret' });
const FILES = { 'pack/a.json': reds(5), 'outside/secret.json': SECRET };

/** Unlike fetch, it sends any path and any headers as they are given. */
function statusOf(address: string, path: string, headers: Record<string, string> = {}) {
  const { hostname, port } = new URL(address);
  const method = path.includes('/api/') ? 'POST' : 'GET';
  return new Promise((resolve, reject) =>
    request({ hostname, port, path, method, headers }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end(method === 'POST' ? '{}' : undefined),
  );
}

test('needs the token, and refuses other hosts and origins', async () => {
  const { address } = await studioOn(FILES);
  const { pathname, origin, port, hostname } = new URL(address);
  const [page, api] = [pathname, `${pathname}api/setup`];
  const statuses = (...requests: [string, Record<string, string>?][]) =>
    Promise.all(requests.map((each) => statusOf(address, ...each)));
  expect(hostname).toBe('127.0.0.1');
  expect(await statuses([page], [api, { origin }], [page, { host: `localhost:${port}` }])).toEqual([200, 200, 200]);
  expect(
    await statuses(
      ['/'],
      ['/api/setup'],
      [`/${'x'.repeat(pathname.length - 2)}/api/setup`],
      [page, { host: `example.test:${port}` }],
      [api, { origin: 'http://example.test' }],
      [api, { origin: 'http://127.0.0.1:1' }],
      [api, { origin: 'null' }],
    ),
  ).toEqual(Array(7).fill(403));
  for (const path of ['../main.js', '..%2fmain.js', '%2e%2e/main.js'])
    expect(await statusOf(address, pathname + path)).toBeGreaterThanOrEqual(400);
});

test.skipIf(!existsSync('/proc/net/tcp'))('listens on the loopback address alone', async () => {
  const port = Number(new URL((await studioOn(FILES)).address).port)
    .toString(16)
    .toUpperCase()
    .padStart(4, '0');
  const tables = ['tcp', 'tcp6'].map((name) => `/proc/net/${name}`).filter(existsSync);
  const rows = tables.flatMap((table) => readFileSync(table, 'utf8').split('\n')).map((row) => row.trim().split(/\s+/));
  const listening = rows.filter(([, local, , state]) => state === '0A' && local.endsWith(`:${port}`));
  expect(listening.map(([, local]) => local)).toEqual([`0100007F:${port}`]);
});

test.skipIf(process.platform === 'win32')('touches nothing outside the folder, by name or through a link', async () => {
  const box = sandbox({ ...FILES, 'pack/notes.md': 'mine', 'pack/.git/config.json': SECRET });
  symlinkSync(box.path('outside/secret.json'), box.path('pack/link.json'));
  symlinkSync(box.path('outside/none.json'), box.path('pack/dangling.json'));
  symlinkSync(box.path('outside'), box.path('pack/door'));
  symlinkSync(box.path('outside'), box.path('pack/.gemfall'));
  const { call, edit, measured } = await startStudio(box);
  const { files, of } = await measured();
  expect(files).toEqual(['a.json', 'dangling.json', 'link.json']);
  expect(of['link.json']).toMatchObject({ name: '', fault: 'it is a link that leads out of the folder' });

  const mine = await edit('a.json', { moves: 7 });
  const outside = ['../outside/secret.json', box.path('outside/secret.json'), 'door/secret.json', 'door/new.json'];
  for (const file of [...outside, 'link.json', 'dangling.json', 'notes.md', '.git/config.json', 'gemfall.yaml']) {
    const answers = await Promise.all([
      call('open', { file }),
      call('save', { ...mine, file }),
      call('settle', { ...mine, file, keep: 'mine' }),
      call('remove', { files: [file] }),
      call('loss', { file }),
      call('copy', { file }),
    ]);
    expect(answers, file).toEqual(Array(6).fill({ fault: expect.any(String) }));
  }
  expect(await call('restore', { ids: ['../../../outside'] })).toHaveProperty('fault');
  expect((await box.run('convert outside --to json --out copy --json')).rows).toHaveLength(1);
  expect(JSON.parse(readFileSync(box.path('outside/secret.json'), 'utf8'))).toEqual(SECRET);
  expect(['deleted', '.gitignore', 'none.json'].filter((name) => existsSync(box.path(`outside/${name}`)))).toEqual([]);
});

test('follows a project above the folder, and does not write to it', async () => {
  const project = 'targets: { default: 0.4-0.6 }\n';
  const { call, pack, text } = await studioOn({ ...FILES, 'gemfall.yaml': project });
  expect((await pack()).targets).toEqual({ 'a.json': [0.4, 0.6] });
  expect((await call('aim', { files: ['a.json'], band: [0.1, 0.2] })).fault).toContain('outside this folder');
  expect(text('gemfall.yaml')).toBe(project);
});

test("a skin's picture comes only from the project's folder", async () => {
  const skin = 'skin: { gems: { red: { picture: art/red.svg }, blue: { picture: ../outside/blue.svg } } }';
  const { call } = await studioOn({
    'pack/gemfall.yaml': skin,
    'pack/art/red.svg': '<svg/>',
    'outside/blue.svg': '<svg/>',
  });
  expect(await call('setup', {})).toEqual({
    skin: { gems: { red: { picture: `data:image/svg+xml; charset=utf-8;base64,${btoa('<svg/>')}` }, blue: {} } },
    plugins: [],
    warnings: [expect.stringContaining('blue.svg is left out')],
  });
});
