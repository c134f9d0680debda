import { readFileSync } from 'node:fs';
import { readLevel } from '@gemfall/core/files';
import { analyze } from '@gemfall/solver';
import { expect, it } from 'vitest';
import bot from './bot.js';

it('plays far better than chance', async () => {
  const level = readLevel(readFileSync(new URL('level.yaml', import.meta.url)));
  const [own, random] = await Promise.all([bot, 'random'].map((each) => analyze(level, { bot: each, games: 40 })));
  expect(own.bot).toBe('weigher');
  expect(own.wins).toBeGreaterThan(random.wins + 10);
});
