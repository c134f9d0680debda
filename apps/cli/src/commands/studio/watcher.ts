import { basename, dirname } from 'node:path';
import { PROJECT_FILE } from '@gemfall/core/files';
import { watch } from 'chokidar';
import { messageOf } from '../../faults.js';
import { printWarning } from '../../output/streams.js';
import { isHiddenName } from './level-files.js';
import type { Pack } from './pack.js';

/** Longer than the watcher's own pause, in which it drops a file's further changes. */
const SETTLE_MS = 120;

/** Keeps the pack in step with its folder and `projectFile`, until the returned function is called. */
export function followDisk(pack: Pack, projectFile?: string): () => Promise<void> {
  const { folder } = pack.files;
  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let hasWarned = false;

  function note(file: string): void {
    changed.add(file);
    clearTimeout(timer);
    timer = setTimeout(() => {
      pack.refresh([...changed]);
      changed.clear();
    }, SETTLE_MS);
  }

  const isInside = (path: string): boolean => folder.holds(dirname(path));
  const watcher = watch([folder.root, ...(projectFile && !isInside(projectFile) ? [projectFile] : [])], {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (path) => isInside(path) && isHiddenName(basename(path)),
  })
    .on('all', (_event, path) => note(folder.fileOf(path)))
    // Anything may have changed while it was getting ready.
    .on('ready', () => note(PROJECT_FILE))
    .on('error', (error) => {
      if (!hasWarned) printWarning(`changes on disk may not be shown: ${messageOf(error)}`);
      hasWarned = true;
    });
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
