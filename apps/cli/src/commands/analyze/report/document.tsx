import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { plainText } from '../../../output/text.js';
import { STYLE } from './style.js';
import { SUMMARY_STYLE } from './summary.js';

interface Frame {
  readonly title: string;
  readonly facts: readonly string[];
  /** Files that gave no result. */
  readonly missing: readonly string[];
  readonly terms: Readonly<Record<string, string>>;
}

/** A whole page that has no script and loads nothing. */
export function renderDocument({ title, facts, missing, terms }: Frame, main: ComponentChildren): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>Gemfall {title.toLowerCase()}</title>
        <style>{STYLE + SUMMARY_STYLE}</style>
      </head>
      <body>
        <header>
          <h1>{title}</h1>
          <p>{facts.join(' · ')}</p>
          {missing.length > 0 && (
            <p class="finding error">
              <b>Not measured:</b> {missing.map(plainText).join(', ')}
            </p>
          )}
        </header>
        <main>{main}</main>
        <footer>
          <h2>Reading this report</h2>
          <dl>{Object.entries(terms).map(([term, meaning]) => [<dt>{term}</dt>, <dd>{meaning}</dd>])}</dl>
        </footer>
      </body>
    </html>
  );
  return `<!doctype html>${renderToString(page)}\n`;
}
