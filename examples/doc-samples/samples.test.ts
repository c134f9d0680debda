import { format } from 'node:util';
import { readLevel } from '@gemfall/core/files';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { manualSamples, promisedOutput, ROOT, type Sample, samplesIn } from './samples.js';
import { Workbench } from './workbench.js';

const samples = manualSamples();
const ofKind = (wanted: Sample['kind']) => samples.filter(({ kind }) => kind === wanted);
const workbench = new Workbench();
const startFolder = process.cwd();

beforeAll(() => process.chdir(ROOT));
afterAll(() => {
  process.chdir(startFolder);
  workbench.remove();
});

describe('the manual’s samples', () => {
  it('are found by their fences', () => {
    const fences = ['ts', 'js browser', 'ts fragment', 'sh', 'yaml', 'text level'];
    const page = fences.map((fence) => `\`\`\`${fence}\nboard: R\n\`\`\``).join('\n');
    const found = samplesIn('page', page).map(({ place, kind }) => `${place} ${kind}`);
    expect(found).toEqual(['page:1 script', 'page:4 browser', 'page:13 level', 'page:16 level']);
    expect(ofKind('script').length).toBeGreaterThan(0);
  });

  it('type-check', () => {
    const wrong: Sample = {
      place: 'wrong',
      language: 'ts',
      kind: 'script',
      text: "import { nothing } from '@gemfall/core';",
    };
    // JavaScript that runs is checked by running it.
    const typed = [...ofKind('script').filter(({ language }) => language !== 'js'), ...ofKind('browser')];
    expect(workbench.typeErrors([...typed, wrong])).toEqual([expect.stringMatching(/^wrong: .*no exported member/)]);
  });

  it.for(ofKind('script'))('$place runs and prints what it says', async (sample) => {
    const printed: string[] = [];
    const log = vi.spyOn(console, 'log').mockImplementation((...values) => {
      printed.push(format(...values).replace(/\s+/g, ' '));
    });
    onTestFinished(() => log.mockRestore());
    await workbench.run(sample);
    expect(printed).toEqual(expect.arrayContaining(promisedOutput(sample)));
  });

  it.for(ofKind('level'))('$place is a valid level', ({ language, text }) => {
    const fileName = `level.${language === 'text' ? 'txt' : language}`;
    expect(() => readLevel(text, { fileName })).not.toThrow();
  });
});
