import { type ReactNode, useState } from 'react';
import { notify } from '../../app/notices.js';
import { Button } from '../../controls/button.js';
import { Dialog } from '../../controls/dialog.js';
import { call } from '../api.js';
import type { Line, Proposal } from '../protocol.js';
import { bandAround, percent, widthOf } from './bands.js';
import { BandFields, bandIn, Form, type SelectionDialogProps } from './form-parts.js';
import { change, namesOf } from './pack.js';
import { type Done, type Job, useJobs } from './use-jobs.js';

const LEVERS = {
  colors: 'The number of colours',
  weights: "The colours' weights",
  layers: 'Layers',
  spawners: "Spawners' rates and totals",
};
const TAGS = { ' ': 'span', '-': 'del', '+': 'ins' } as const;

function Diff({ lines }: { lines: readonly Line[] }): ReactNode {
  return (
    <pre className="diff">
      {lines.map(({ mark, text }, index) => {
        const Tag = TAGS[mark];
        // biome-ignore lint/suspicious/noArrayIndexKey: lines repeat, and hold no state
        return <Tag key={index}>{`${mark} ${text}`}</Tag>;
      })}
    </pre>
  );
}

function Outcome({ file, done }: { file: string; done?: Done<Proposal> }): ReactNode {
  const { edit, before, after, summary, lines } = done?.result ?? {};
  if (!edit || !lines)
    return (
      <li>
        <strong>{file}</strong>{' '}
        <small className="muted">{done ? `Unchanged: ${summary ?? done.fault}.` : 'Tuning…'}</small>
      </li>
    );
  return (
    <li>
      <label className="pick">
        <input type="checkbox" name="accepted" value={file} defaultChecked />
        <strong>{file}</strong> {percent(before ?? 0)} → {percent(after ?? 0)}
      </label>
      <small className="muted">{summary}</small>
      <Diff lines={lines} />
    </li>
  );
}

interface ProposalsProps extends Omit<SelectionDialogProps, 'pack'> {
  readonly jobs: readonly Job<Proposal>[];
}

function Proposals({ files, jobs, onClose }: ProposalsProps): ReactNode {
  const done = useJobs(jobs);
  const edits = done.flatMap((each) => each?.result?.edit ?? []);
  const left = done.filter((each) => !each).length;

  async function accept(values: FormData): Promise<void> {
    const [saved, overtaken]: string[][] = [[], []];
    for (const edit of edits.filter(({ file }) => values.getAll('accepted').includes(file))) {
      const outcome = await change('save', edit);
      // The proposals stay, to be accepted again once the cause is mended.
      if (outcome === undefined) return;
      (outcome ? saved : overtaken).push(edit.file);
    }
    const skipped =
      overtaken.length > 0 ? ` Left alone, having changed on disk meanwhile: ${overtaken.join(', ')}.` : '';
    notify(`Saved ${namesOf(saved)}.${skipped}`, skipped ? { label: 'OK', run: () => {} } : undefined);
    onClose();
  }

  return (
    <Form onSubmit={accept}>
      <p className="muted" role="status">
        {left > 0 ? `${files.length - left} of ${files.length} done. ` : ''}Nothing is written until you accept.
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll it only with the focus */}
      <ul className="entries" tabIndex={0} aria-label="Proposed changes">
        {files.map((file, index) => (
          <Outcome key={file} file={file} done={done[index]} />
        ))}
      </ul>
      <Button type="submit" variant="primary" disabled={edits.length === 0}>
        Accept the ticked changes
      </Button>
    </Form>
  );
}

export function TuneDialog({ pack, files, onClose }: SelectionDialogProps): ReactNode {
  const [run, setRun] = useState<Omit<ProposalsProps, 'onClose'> | null>(null);
  const aimless = files.filter((file) => !pack.targets[file]);

  function start(values: FormData): void {
    const vary = values.getAll('vary') as string[];
    const jobOf =
      (file: string): Job<Proposal> =>
      (signal) =>
        call('tune', { file, band: pack.targets[file] ?? bandIn(values), vary }, signal);
    setRun({ files, jobs: files.map(jobOf) });
  }

  return (
    <Dialog title={`Tune ${namesOf(files)}`} className={`studio-dialog ${run ? 'wide' : ''}`} onClose={onClose}>
      {run ? (
        <Proposals {...run} onClose={onClose} />
      ) : (
        <Form onSubmit={start}>
          {aimless.length > 0 && <p>For {namesOf(aimless)} with no target, aim at:</p>}
          {aimless.length > 0 && <BandFields band={bandAround(0.5, widthOf())} />}
          <fieldset className="field">
            <legend>Besides the limit and the goals' counts, it may change:</legend>
            {Object.entries(LEVERS).map(([lever, label]) => (
              <label key={lever} className="pick">
                <input type="checkbox" name="vary" value={lever} /> {label}
              </label>
            ))}
          </fieldset>
          <Button type="submit" variant="primary" data-autofocus>
            Find the changes
          </Button>
        </Form>
      )}
    </Dialog>
  );
}
