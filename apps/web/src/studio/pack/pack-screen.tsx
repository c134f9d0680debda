import './pack.css';
import './curve.css';
import './dialogs.css';
import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { Button } from '../../controls/button.js';
import { missOf } from './bands.js';
import { Curve } from './curve.js';
import { DeletedDialog } from './deleted-dialog.js';
import { DetailsDialog } from './details-dialog.js';
import { GenerateDialog } from './generate-dialog.js';
import { type CardActions, LevelCard } from './level-card.js';
import { type GridHandle, LevelGrid } from './level-grid.js';
import { Overview } from './overview.js';
import { change, type Pack, pack$, pendingIn, watch } from './pack.js';
import { SelectionBar } from './selection-bar.js';
import { UnsavedNote } from './unsaved-note.js';
import { useWidth } from './use-width.js';

const COLUMN_WIDTH = 26;

const FILTERS = {
  'All levels': () => true,
  'Off target': ({ readings, targets }, file) => missOf(readings.get(file), targets[file]) !== null,
  'With findings': ({ readings }, file) => Boolean(readings.get(file)?.fault || readings.get(file)?.remarks.length),
} satisfies Record<string, (pack: Pack, file: string) => boolean>;
type Filter = keyof typeof FILTERS;

/** Where the designer was, for the way back from a level. */
const last = { first: 0, search: '', filter: 'All levels' as Filter };

type Open = { dialog: 'details'; file: string } | { dialog: 'generate'; after: string | null } | { dialog: 'deleted' };

export function PackScreen({ pack }: { pack: Pack }): ReactNode {
  const [search, setSearch] = useState(last.search);
  const [filter, setFilter] = useState(last.filter);
  const [[first, end], setView] = useState([last.first, last.first]);
  const [picked, setPicked] = useState<ReadonlySet<string>>(new Set());
  const [open, setOpen] = useState<Open | null>(null);
  const grid = useRef<GridHandle>(null);
  const chart = useRef<HTMLElement>(null);
  const numbers = useMemo(() => new Map(pack.files.map((file, index) => [file, index + 1])), [pack.files]);

  const sought = search.trim().toLowerCase();
  const isSought = (file: string): boolean =>
    `${file} ${pack.readings.get(file)?.name ?? ''}`.toLowerCase().includes(sought);
  const files = pack.files.filter((file) => FILTERS[filter](pack, file) && isSought(file));
  const listed = useRef(files);
  listed.current = files;

  const count = Math.min(files.length, Math.max(4, Math.floor((useWidth(chart) - 64) / COLUMN_WIDTH)));
  const from = Math.max(0, Math.min(files.length - count, first, Math.round((first + end - count) / 2)));
  const charted = files.slice(from, from + count);
  const watched = JSON.stringify([...files.slice(first, end), ...charted]);
  useEffect(() => watch(JSON.parse(watched)), [watched]);
  useEffect(() => void Object.assign(last, { first, search, filter }));

  const actions = useMemo(() => cardActions(() => listed.current, setPicked, setOpen), []);
  const pending = pendingIn(pack);
  const close = (): void => setOpen(null);
  return (
    <main className="pack">
      <header className="top-bar">
        <title>{`${pack.folder} · Gemfall studio`}</title>
        <h1>
          <small>Gemfall studio </small>
          {pack.folder}
        </h1>
        {pack.deleted.length > 0 && (
          <Button icon="undo" onClick={() => setOpen({ dialog: 'deleted' })}>
            Deleted
          </Button>
        )}
        <Button icon="sparkles" onClick={() => setOpen({ dialog: 'generate', after: pack.files.at(-1) ?? null })}>
          Generate
        </Button>
      </header>
      {pack.fault && (
        <p className="card notice bad" role="alert">
          {pack.fault}
        </p>
      )}
      <UnsavedNote pack={pack} />
      <section className="card chart" ref={chart} aria-label="Difficulty curve" hidden={pack.files.length === 0}>
        <p className="muted">
          <span>
            Wins of <strong>{pack.bot}</strong> in {pack.games} games. Drag a target.
          </span>
          <span className="progress">
            {pending > 0 ? `${pack.files.length - pending} of ` : 'All '}
            {pack.files.length} measured
          </span>
        </p>
        <Curve {...{ pack, numbers }} files={charted} selected={picked} onPick={(file) => actions.showDetails(file)} />
        {count < files.length && (
          <Overview {...{ pack, files, count }} first={from} place={first} onGo={(at) => grid.current?.show(at)} />
        )}
      </section>
      <div className="row toolbar">
        <div className="field">
          <input
            type="search"
            aria-label="Find a level"
            placeholder="Find a level"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        </div>
        <div className="field">
          <select aria-label="Show" value={filter} onChange={({ target }) => setFilter(target.value as Filter)}>
            {Object.keys(FILTERS).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </div>
        <SelectionBar
          pack={pack}
          files={pack.files.filter((file) => picked.has(file))}
          onSelectAll={() => setPicked(new Set(files))}
          onClear={() => setPicked(new Set())}
        />
      </div>
      {files.length === 0 && (
        <p className="card notice">
          {pack.files.length > 0 ? 'No level fits.' : 'This folder has no levels yet. Copy some in, or generate some.'}
        </p>
      )}
      <LevelGrid
        ref={grid}
        files={files}
        start={first}
        onView={useCallback((...view: [number, number]) => setView(view), [])}
        renderCard={(file) => (
          <LevelCard
            key={file}
            {...{ file, actions }}
            number={numbers.get(file) as number}
            reading={pack.readings.get(file)}
            target={pack.targets[file]}
            isSelected={picked.has(file)}
          />
        )}
      />
      {open?.dialog === 'details' && numbers.has(open.file) && (
        <DetailsDialog
          pack={pack}
          file={open.file}
          onGenerate={() => setOpen({ dialog: 'generate', after: open.file })}
          onClose={close}
        />
      )}
      {open?.dialog === 'generate' && <GenerateDialog pack={pack} after={open.after} onClose={close} />}
      {open?.dialog === 'deleted' && <DeletedDialog deleted={pack.deleted} onClose={close} />}
    </main>
  );
}

function cardActions(
  listed: () => readonly string[],
  setPicked: (update: (picked: ReadonlySet<string>) => ReadonlySet<string>) => void,
  setOpen: (open: Open) => void,
): CardActions {
  let anchor = '';
  return {
    select(file, isRange) {
      const ends = [file, anchor].map((each) => listed().indexOf(each));
      const range = isRange && !ends.includes(-1) ? listed().slice(Math.min(...ends), Math.max(...ends) + 1) : [file];
      anchor = file;
      setPicked(
        (picked) => new Set(picked.has(file) ? [...picked].filter((f) => !range.includes(f)) : [...picked, ...range]),
      );
    },
    showDetails: (file) => setOpen({ dialog: 'details', file }),
    drop(dragged, onto, isAfter) {
      const others = (pack$.value as Pack).files.filter((file) => file !== dragged);
      const before = isAfter ? (others[others.indexOf(onto) + 1] ?? null) : onto;
      if (dragged !== onto) change('move', { files: [dragged], before });
    },
  };
}
