import type { Plugin } from '@gemfall/core';

/** The rules among a module's default export. Its bots and formats are the command line's business. */
export async function importPlugins(address: string): Promise<Plugin[]> {
  const items: object[] = [(await import(/* @vite-ignore */ address)).default].flat();
  return items.filter((item): item is Plugin => !('choose' in item || 'read' in item));
}
