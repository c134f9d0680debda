import type { LevelFile } from '@gemfall/core';
import { isStandardBot } from '@gemfall/solver';
import { type ReactNode, useCallback, useEffect, useEffectEvent, useState } from 'react';
import { download } from '../../app/download.js';
import { notify } from '../../app/notices.js';
import { navigate } from '../../app/route.js';
import { Trouble } from '../../app/trouble.js';
import { useSubject } from '../../app/use-subject.js';
import { Button } from '../../controls/button.js';
import { LevelEditor } from '../../editor/level-editor.js';
import { isUnsaved, recordNames } from '../../storage/records.js';
import { isStopped$ } from '../api.js';
import { middleOf } from '../pack/bands.js';
import type { Pack } from '../pack/pack.js';
import { hashOf, PACK } from '../routes.js';
import { plugins } from '../setup.js';
import { ConflictDialog } from './conflict-dialog.js';
import { OpenLevel } from './open-level.js';
import { UnsavedSlot } from './unsaved.js';

// Only an edit that the browser refused to store would be lost.
addEventListener('beforeunload', (event) => recordNames('studio:').some(isUnsaved) && event.preventDefault());

export default function LevelScreen({ pack, file }: { pack: Pack; file: string }): ReactNode {
  const [level] = useState(() => new OpenLevel(file, new UnsavedSlot(pack.id, file)));
  const { shown, unsaved, disk, fault, isConflict } = useSubject(level.standing$);
  const isStopped = useSubject(isStopped$);
  const [drawingFault, setDrawingFault] = useState('');
  const [isSettling, setSettling] = useState(false);

  const isListed = pack.files.includes(file);
  const isGone = !isListed && !disk;
  const reading = isListed ? pack.readings.get(file) : undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each of these means that the file may have changed
  useEffect(() => void level.reread(), [level, reading?.revision, reading?.content]);

  const onChange = useCallback(
    (data: LevelFile, cause: string) => {
      level.edit(data);
      setDrawingFault(cause);
    },
    [level],
  );

  async function save(): Promise<void> {
    if (!unsaved) return;
    if (drawingFault) return notify(`Fix the marked cells first: ${drawingFault}.`);
    const isSaved = await level.save();
    if (isSaved) notify(`Saved ${file}.`);
    else if (isSaved === false) setSettling(true);
    else notify(level.standing$.value.fault);
  }

  const saveByKey = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 's') return;
    event.preventDefault();
    save();
  });
  useEffect(() => {
    addEventListener('keydown', saveByKey);
    return () => removeEventListener('keydown', saveByKey);
  }, []);

  async function settle(keep: 'mine' | 'theirs' | 'both'): Promise<void> {
    setSettling(false);
    const kept = await level.settle(keep);
    if (kept === undefined) return notify(level.standing$.value.fault);
    if (isGone) return keep === 'mine' ? notify(`Saved ${file}.`) : navigate(PACK);
    notify(keep === 'both' ? `Saved yours as ${kept}.` : 'The other version is under Deleted, on the pack.');
    if (kept !== file) navigate(hashOf('edit', kept));
  }

  if (!shown) return fault && <Trouble title={file} detail={fault} exitLabel="Back to the pack" />;
  const target = pack.targets[file];
  const notice = isGone
    ? ['This file has been deleted or renamed on disk.']
    : [fault, isConflict && !isStopped && 'This file has changed on disk. Save to choose between the two.'];
  return (
    <LevelEditor
      {...{ plugins, onChange }}
      data={shown}
      aim={{ bot: isStandardBot(pack.bot) ? pack.bot : undefined, winRate: target && middleOf(target) }}
      caption={unsaved ? `${file}, not saved` : file}
      backLabel="Back to the pack"
      onBack={() => navigate(PACK)}
      notice={notice.filter(Boolean).join(' ')}
      actions={
        <>
          {unsaved && (fault || isStopped) && (
            <Button
              icon="download"
              onClick={() => download('unsaved-level.json', JSON.stringify(unsaved.level, null, 2))}
            >
              Download
            </Button>
          )}
          <Button icon="restart" disabled={!unsaved || isStopped || !disk} onClick={() => level.revert()}>
            Revert
          </Button>
          <Button icon="check" variant="gold" disabled={!unsaved} onClick={save}>
            Save
          </Button>
          {isSettling && unsaved && (
            <ConflictDialog
              {...{ file, isGone, mine: unsaved.level, theirs: disk?.level }}
              onSettle={settle}
              onClose={() => setSettling(false)}
            />
          )}
        </>
      }
    />
  );
}
