// The calls that read and write one level.
import { type Level, makeLevel } from '@gemfall/core';
import type { Calls, Edit, Opened } from '@gemfall/web/studio-protocol';
import { type LevelFiles, revisionOf } from './level-files.js';
import type { Pack } from './pack.js';
import { contentOf } from './survey.js';

export function openedFrom(bytes: Uint8Array, level: Level): Opened {
  const [revision, content] = [revisionOf(bytes), contentOf(level)];
  return { revision, content, bytes: Buffer.from(bytes).toString('base64'), level: makeLevel(level) };
}

export function open({ files }: Pack, { file }: Calls['open'][0]): Opened {
  const bytes = files.bytesOf(file);
  return openedFrom(bytes, files.load(file, bytes).level);
}

const bytesAfter = (files: LevelFiles, { file, base, level }: Edit): Uint8Array =>
  files.edited(file, Buffer.from(base.bytes, 'base64'), files.parse(level));

export function save(pack: Pack, edit: Edit): Opened | null {
  const { files } = pack;
  const bytes = bytesAfter(files, edit);
  const opened = openedFrom(bytes, files.load(edit.file, bytes).level);
  return pack.changing([edit.file], () => {
    // Last of all, to leave another program as little time as can be.
    const onDisk = files.bytesIfThere(edit.file);
    const revision = onDisk && revisionOf(onDisk);
    if (revision === opened.revision) return opened;
    if (revision !== edit.base.revision) return null;
    files.folder.write(edit.file, bytes);
    return opened;
  });
}

export function settle(pack: Pack, { keep, ...edit }: Calls['settle'][0]): { file: string } {
  const { files, deleted } = pack;
  const mine = bytesAfter(files, edit);
  return pack.changing([edit.file], () => {
    const theirs = files.bytesIfThere(edit.file);
    const file = keep === 'both' ? files.freeName(edit.file, '-mine') : edit.file;
    if (keep === 'mine' && theirs) deleted.keep(file, 'replaced', theirs);
    if (keep === 'theirs') deleted.keep(file, 'unsaved', mine);
    else files.folder.write(file, mine);
    return { file };
  });
}
