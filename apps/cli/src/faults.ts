import { GemfallError, type Remedy } from '@gemfall/core';

export const usageFault = (message: string): GemfallError => new GemfallError('invalid-option', message);

/** A fault that ends a whole batch, such as a lost server, where any other fails one file. */
export class FatalFault extends Error {}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
};

const FLAGS: Record<Remedy, string> = { legend: '--legend', mask: '--mask' };

/** Words any error for a user. Stack traces are for those who set GEMFALL_DEBUG. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (process.env.GEMFALL_DEBUG) console.error(error);
  if (error instanceof GemfallError && error.remedy) return `${error.message} (see ${FLAGS[error.remedy]})`;
  return SYSTEM_CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? error.message;
}
