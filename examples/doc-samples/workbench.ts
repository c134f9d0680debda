import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { ROOT, type Sample } from './samples.js';

const EXAMPLES = join(ROOT, 'examples');
const EXTENSIONS: Record<string, string> = { ts: 'mts', tsx: 'tsx', js: 'mjs' };

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  jsx: ts.JsxEmit.Preserve,
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  types: ['node', 'vite/client'],
  configFilePath: join(EXAMPLES, 'tsconfig.json'),
  strict: true,
  allowJs: true,
  checkJs: true,
  maxNodeModuleJsDepth: 0,
  skipLibCheck: true,
  noEmit: true,
};

/** A folder in which samples can import the packages as a user's code would, and files by paths from the root. */
export class Workbench {
  private readonly folder = mkdtempSync(join(EXAMPLES, 'node_modules', '.samples-'));
  private written = 0;

  /** One message for each type error, with the page and line of its sample. */
  typeErrors(samples: readonly Sample[]): string[] {
    const files = samples.map(({ text, language }) => this.write(text, EXTENSIONS[language]));
    const program = ts.createProgram(files, OPTIONS);
    return files.flatMap((file, index) =>
      ts
        .getPreEmitDiagnostics(program, program.getSourceFile(file))
        .map(({ messageText }) => `${samples[index].place}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`),
    );
  }

  async run({ text }: Sample): Promise<void> {
    const script = ts.transpile(text, { target: OPTIONS.target, module: OPTIONS.module });
    await import(pathToFileURL(this.write(script, 'mjs')).href);
  }

  remove(): void {
    rmSync(this.folder, { recursive: true });
  }

  private write(text: string, extension: string): string {
    const file = join(this.folder, `${++this.written}.${extension}`);
    writeFileSync(file, text.replaceAll("from './", "from '../../../"));
    return file;
  }
}
