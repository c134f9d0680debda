import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { marked } from 'marked';
import { globSync } from 'tinyglobby';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const PAGES = ['README.md', 'docs/**/*.md', '{packages,apps,examples}/*/README.md', '{bench,levels}/README.md'];
const SCRIPT_LANGUAGES = ['ts', 'tsx', 'js'];
const HAS_BOARD_KEY = /^(board|\{?\s{0,2}"board"):/m;

export interface Sample {
  /** The page and line, as in `docs/play/rules.md:12`. */
  readonly place: string;
  readonly language: string;
  readonly text: string;
  /** A script is run; a browser script is only type-checked; a level is read. */
  readonly kind: 'script' | 'browser' | 'level';
}

function kindOf(language: string, mark: string | undefined, text: string): Sample['kind'] | null {
  if (mark === 'fragment') return null;
  if (SCRIPT_LANGUAGES.includes(language)) return mark === 'browser' ? mark : 'script';
  return mark === 'level' || (['yaml', 'json', 'jsonc'].includes(language) && HAS_BOARD_KEY.test(text))
    ? 'level'
    : null;
}

export function samplesIn(page: string, markdown: string): Sample[] {
  const samples: Sample[] = [];
  const lines = markdown.split('\n');
  let line = 0;
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type !== 'code' || !token.lang) return;
    line = 1 + lines.findIndex((text, index) => index >= line && text.endsWith(`\`\`\`${token.lang}`));
    const [language, mark] = token.lang.split(/\s+/);
    const kind = kindOf(language, mark, token.text);
    if (kind) samples.push({ place: `${page}:${line}`, language, text: token.text, kind });
  });
  return samples;
}

export const manualPages = (): string[] => globSync(PAGES, { cwd: ROOT }).sort();

export function manualSamples(): Sample[] {
  return manualPages().flatMap((page) => samplesIn(page, readFileSync(join(ROOT, page), 'utf8')));
}

/** What the comments of the form `// => text` promise that the sample prints. */
export const promisedOutput = ({ text }: Sample): string[] =>
  Array.from(text.matchAll(/\/\/ => (.*)/g), ([, output]) => output.trim());
