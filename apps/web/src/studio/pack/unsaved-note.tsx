import type { ReactNode } from 'react';
import { useSubject } from '../../app/use-subject.js';
import { revision$ } from '../../storage/records.js';
import { unsavedFiles } from '../level/unsaved.js';
import { hashOf } from '../routes.js';
import type { Pack } from './pack.js';

export function UnsavedNote({ pack }: { pack: Pack }): ReactNode {
  useSubject(revision$);
  const files = unsavedFiles(pack.id);
  if (files.length === 0) return null;
  return (
    <p className="card notice row">
      <strong>Unsaved edits:</strong>
      {files.map((file) => (
        <a key={file} href={hashOf('edit', file)}>
          {file}
        </a>
      ))}
    </p>
  );
}
