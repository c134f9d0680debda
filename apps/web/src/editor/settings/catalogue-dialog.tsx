import { createArt, createRuleWords } from '@gemfall/board';
import { CATALOGUE, parseLevel } from '@gemfall/core';
import { type ReactNode, useState } from 'react';
import { Art } from '../../art/art.js';
import { SKIN } from '../../art/skin.js';
import { capitalised } from '../../board/describe.js';
import { Button } from '../../controls/button.js';
import { Dialog } from '../../controls/dialog.js';
import { Note } from '../../guide/note.js';
import { blockerName, specialName } from '../canvas/names.js';
import { choose } from '../canvas/tools.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';
import { usualGroup } from '../draft/groups.js';
import { withCatalogueRow, writtenRules } from '../draft/tables.js';

const NAMES = [...Object.keys(CATALOGUE.blockers), ...Object.keys(CATALOGUE.effects)];

function CatalogueDialog({ draft, onClose }: { draft: Draft; onClose: () => void }): ReactNode {
  const desk = useDesk();
  const { rules } = parseLevel({ rules: { preset: writtenRules(draft).preset, catalogue: NAMES }, board: ['?'] });
  const [art, words] = [createArt(SKIN, rules), createRuleWords(rules, SKIN)];

  function take(name: string): void {
    onClose();
    desk.edit((current) => withCatalogueRow(current, name));
    choose({ tool: `${name in desk.draft.rules.effects ? 'special' : 'blocker'} ${name}` });
  }

  function noteOf(name: string): ReactNode {
    if (name in CATALOGUE.effects)
      return (
        <Note
          picture={<Art pictures={art.goal({ type: 'fire', special: name })} />}
          title={capitalised(specialName(name))}
          text={words.special(name)}
        />
      );
    const usual = usualGroup(name);
    const text = words.blocker(name, usual && { colors: usual.colors ?? null, opensBy: usual.opensBy ?? null });
    return (
      <Note
        picture={<Art pictures={art.goal({ type: 'destroy', blocker: name })} />}
        title={capitalised(blockerName({ name, layers: 1 }))}
        text={usual ? `A group. ${text}` : text}
      />
    );
  }

  return (
    <Dialog title="Catalogue" className="editor-dialog" onClose={onClose}>
      <ul className="catalogue">
        {NAMES.map((name) => (
          <li key={name}>
            <button type="button" onClick={() => take(name)}>
              {noteOf(name)}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** Adds a ready-made blocker or special to the level, and takes it up as the brush. */
export function CatalogueButton({ draft }: { draft: Draft }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="plus" onClick={() => setOpen(true)}>
        Catalogue
      </Button>
      {isOpen && <CatalogueDialog draft={draft} onClose={() => setOpen(false)} />}
    </>
  );
}
