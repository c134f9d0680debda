import { type ReactNode, useState } from 'react';
import { IconButton } from '../controls/button.js';
import { Dialog } from '../controls/dialog.js';
import { Segmented, Toggle } from '../controls/fields.js';
import { BackupButtons } from './backup-buttons.js';
import { changeSettings, settings$ } from './settings.js';
import { useSubject } from './use-subject.js';

const KEYS = [
  ['Arrows', 'Move over the board'],
  ['Space, then an arrow', 'Swap'],
  ['Shift + arrow', 'Swap at once'],
  ['H, U, R, M', 'Hint, undo, redo, mute'],
];

export function SettingsButtons(): ReactNode {
  const { sound, idleHint, theme, motion } = useSubject(settings$);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={sound ? 'sound' : 'muted'}
        label="Mute"
        aria-pressed={!sound}
        onClick={() => changeSettings({ sound: !sound })}
      />
      <IconButton icon="settings" label="Settings" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Settings" onClose={() => setOpen(false)}>
          <Toggle label="Sound" checked={sound} onChange={(on) => changeSettings({ sound: on })} />
          <Toggle label="Hint when I am idle" checked={idleHint} onChange={(on) => changeSettings({ idleHint: on })} />
          <Segmented
            label="Theme"
            value={theme}
            options={{ system: 'System', light: 'Light', dark: 'Dark' }}
            onChange={(value) => changeSettings({ theme: value })}
          />
          <Segmented
            label="Motion"
            value={motion}
            options={{ system: 'System', full: 'Full', reduced: 'Reduced' }}
            onChange={(value) => changeSettings({ motion: value })}
          />
          <BackupButtons />
          <dl className="keys">
            {KEYS.map(([keys, effect]) => (
              <div key={keys}>
                <dt>{keys}</dt>
                <dd>{effect}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
