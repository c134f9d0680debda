import { join } from 'node:path';
import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { playInLockstep } from './testing/lockstep.js';
import { forAll } from './testing/property.js';
import { buildLevel, MECHANICS, recipes } from './testing/random-level.js';

// Every other test has made a kernel, and so plays with the engine's shortcuts.
test('a minified page, which has no kernel, plays the same games and resumes them', async () => {
  const { output } = await build({
    input: join(import.meta.dirname, '../dist/index.js'),
    output: { minify: true },
    write: false,
  });
  const page = await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(output[0].code)}`);
  forAll(recipes({ side: [3, 10], colors: [3, 7], maybe: MECHANICS }), 80, (recipe) => {
    const file = buildLevel(recipe);
    const turns = playInLockstep(file, 6, 0.15);
    const game = page.createGame(page.parseLevel(file));
    expect(JSON.stringify(turns.map(({ move }) => game.act(move)))).toBe(JSON.stringify(turns));
    expect(JSON.stringify(page.loadGame(game.save()).state)).toBe(JSON.stringify(game.state));
  });
});
