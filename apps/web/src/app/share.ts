import type { SavedGame } from '@gemfall/core';
import { messageOf, notify } from './notices.js';
import { explainUnloaded } from './trouble.js';

/** Copies a link to a level and its moves. Where the clipboard is closed to the page, the player copies it from a prompt. */
export async function shareGame(save: () => SavedGame, suffix = ''): Promise<void> {
  let link: string;
  try {
    const { makeLink } = await import('@gemfall/core/link').catch(explainUnloaded);
    link = makeLink(save(), location.href.split('#')[0]) + suffix;
  } catch (error) {
    notify(messageOf(error));
    return;
  }
  try {
    await navigator.clipboard.writeText(link);
    notify('Link copied.');
  } catch {
    prompt('Copy this link:', link);
  }
}
