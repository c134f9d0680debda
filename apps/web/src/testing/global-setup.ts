import type { TestProject } from 'vitest/node';
import { findBrowser } from './find-browser.js';
import { serveBuild } from './serve.js';

declare module 'vitest' {
  interface ProvidedContext {
    browserPath: string | null;
    appUrl: string;
  }
}

export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  project.provide('browserPath', findBrowser());
  const { url, close } = await serveBuild();
  project.provide('appUrl', url);
  return close;
}
