import { type DragEvent, memo, type ReactNode, useState } from 'react';
import { IconButton } from '../../controls/button.js';
import { Icon } from '../../controls/icon.js';
import type { Band, Reading } from '../protocol.js';
import { hashOf } from '../routes.js';
import { bandText, missOf, percent } from './bands.js';
import { FilePicture } from './picture.js';

export interface CardActions {
  select(file: string, isRange: boolean): void;
  showDetails(file: string): void;
  drop(dragged: string, onto: string, isAfter: boolean): void;
}

interface CardProps {
  readonly file: string;
  readonly number: number;
  readonly reading?: Reading;
  readonly target?: Band;
  readonly isSelected: boolean;
  readonly actions: CardActions;
}

const DRAGGED = 'application/x-gemfall-level';

function sideOf({ currentTarget, clientX }: DragEvent): 'before' | 'after' {
  const { left, width } = currentTarget.getBoundingClientRect();
  return clientX < left + width / 2 ? 'before' : 'after';
}

export function Standing({ reading, target }: Pick<CardProps, 'reading' | 'target'>): ReactNode {
  if (reading?.figure === undefined) return <span className="muted">Measuring…</span>;
  if (reading.figure === null)
    return <span className="muted">{reading.fault ? 'Cannot be read' : 'Not measured'}</span>;
  const miss = missOf(reading, target);
  return (
    <span className="standing" data-miss={miss ?? undefined}>
      <strong>{percent(reading.figure.winRate)}</strong> {target ? `${miss ?? 'aim'} ${bandText(target)}` : 'won'}
    </span>
  );
}

export const LevelCard = memo(function LevelCard(props: CardProps): ReactNode {
  const { file, number, reading, target, isSelected, actions } = props;
  const [side, setSide] = useState<'before' | 'after'>();
  const remarks = reading?.remarks ?? [];
  const worst = remarks.find(({ severity }) => severity === 'error') ?? remarks[0];

  function dragOver(event: DragEvent): void {
    if (!event.dataTransfer.types.includes(DRAGGED)) return;
    event.preventDefault();
    setSide(sideOf(event));
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    setSide(undefined);
    actions.drop(event.dataTransfer.getData(DRAGGED), file, sideOf(event) === 'after');
  }

  return (
    <li
      className="level-card"
      aria-label={file}
      data-drop={side}
      draggable
      onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED, file)}
      onDragOver={dragOver}
      onDragLeave={() => setSide(undefined)}
      onDrop={drop}
    >
      <div className="card">
        <label className="pick" title={file}>
          <input
            type="checkbox"
            checked={isSelected}
            aria-label={`Select ${file}`}
            onChange={({ nativeEvent }) => actions.select(file, (nativeEvent as MouseEvent).shiftKey)}
          />
          <strong>{number}</strong> <span>{reading?.name || file}</span>
        </label>
        {reading?.fault ? (
          <p className="unreadable">{reading.fault}</p>
        ) : (
          <a className="picture" href={hashOf('edit', file)} aria-label={`Edit ${file}`} draggable={false}>
            {reading && <FilePicture file={file} content={reading.content} />}
          </a>
        )}
        {worst && (
          <button
            type="button"
            className={`badge ${worst.severity}`}
            title={worst.message}
            aria-label={`Findings in ${file}: ${remarks.length}`}
            onClick={() => actions.showDetails(file)}
          >
            <Icon name="alert" /> {remarks.length}
          </button>
        )}
        <div className="foot">
          <Standing reading={reading} target={target} />
          <small className="muted">{[movesText(reading), reading?.name && file].filter(Boolean).join(' · ')}</small>
        </div>
        <IconButton icon="more" variant="quiet" label={`More on ${file}`} onClick={() => actions.showDetails(file)} />
      </div>
    </li>
  );
});

function movesText(reading?: Reading): string {
  if (!reading?.moves) return '';
  return reading.moves === 1 ? '1 move' : `${reading.moves} moves`;
}
