import { type ReactNode, useState } from 'react';
import { notify } from '../../app/notices.js';
import { Button } from '../../controls/button.js';
import { Dialog } from '../../controls/dialog.js';
import { call } from '../api.js';
import type { Band, Calls } from '../protocol.js';
import { bandsForGap, bandText, percent } from './bands.js';
import { Form, WholeField } from './form-parts.js';
import { change, namesOf, type Pack } from './pack.js';
import { Picture } from './picture.js';
import { type Job, useJobs } from './use-jobs.js';

const MAX_LEVELS = 12;

interface GapProps {
  /** The level before the gap. Null in an empty pack. */
  readonly after: string | null;
  readonly onClose: () => void;
}

interface Order {
  readonly bands: readonly Band[];
  readonly jobs: readonly Job<Calls['generate'][1]>[];
}

function Offers({ after, bands, jobs, onClose }: GapProps & Order): ReactNode {
  const done = useJobs(jobs);

  async function accept(values: FormData): Promise<void> {
    const levels = done.flatMap((each, index) =>
      each?.result && values.has(`keep ${index}`) ? { level: each.result.level, band: bands[index] } : [],
    );
    const added = await change('add', { after, levels });
    if (!added) return;
    notify(`Added ${namesOf(added.files)}.`);
    onClose();
  }

  return (
    <Form onSubmit={accept}>
      <ul className="entries pictures">
        {done.map((each, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: an offer is its place in the gap
          <li key={index}>
            {each?.result && (
              <label className="pick">
                <input type="checkbox" name={`keep ${index}`} defaultChecked /> {each.result.level.name}
              </label>
            )}
            <div className="picture">
              {each?.result ? (
                <Picture data={each.result.level} />
              ) : (
                <small>{each?.fault?.replace(/^level 1/, 'It') ?? 'Generating…'}</small>
              )}
            </div>
            <small className="muted">
              {each?.result && `Won ${percent(each.result.winRate)} in ${each.result.level.moves} moves`}
            </small>
            <small className="muted">Target {bandText(bands[index])}</small>
          </li>
        ))}
      </ul>
      <Button type="submit" variant="primary" disabled={!done.some((each) => each?.result)}>
        Add the ticked levels
      </Button>
    </Form>
  );
}

export function GenerateDialog({ pack, after, onClose }: GapProps & { pack: Pack }): ReactNode {
  const [order, setOrder] = useState<Order | null>(null);

  function start(values: FormData): void {
    const bands = bandsForGap(pack, after, Number(values.get('count')));
    const seeds = crypto.getRandomValues(new Uint32Array(bands.length));
    const jobs = bands.map(
      (band, index): Order['jobs'][number] =>
        (signal) =>
          call('generate', { like: after, band, seed: seeds[index] }, signal),
    );
    setOrder({ bands, jobs });
  }

  const title = after === null ? 'Generate levels' : `Generate levels after ${after}`;
  return (
    <Dialog title={title} className={`studio-dialog ${order ? 'wide' : ''}`} onClose={onClose}>
      {order ? (
        <Offers {...{ after, onClose, ...order }} />
      ) : (
        <Form onSubmit={start}>
          <p className="muted">
            {after === null
              ? "They follow the project's rules, if the folder has one."
              : "They take that level's rules, and if they can, its size and colours. Their targets step towards the next level's."}
          </p>
          <WholeField label="How many" name="count" min={1} max={MAX_LEVELS} defaultValue={3} data-autofocus />
          <Button type="submit" variant="primary">
            Generate
          </Button>
        </Form>
      )}
    </Dialog>
  );
}
