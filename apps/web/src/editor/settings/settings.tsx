import { type ReactNode, useState } from 'react';
import { Segmented } from '../../controls/fields.js';
import type { Draft } from '../draft/draft.js';
import { BlockerSettings } from './blocker-settings.js';
import { GoalSettings } from './goal-settings.js';
import { LevelSettings } from './level-settings.js';
import { RefillSettings } from './refill-settings.js';
import { RuleSettings } from './rule-settings.js';
import { SpecialSettings } from './special-settings.js';

const PAGES = {
  level: LevelSettings,
  goals: GoalSettings,
  refill: RefillSettings,
  blockers: BlockerSettings,
  specials: SpecialSettings,
  rules: RuleSettings,
};
const PAGE_NAMES = {
  level: 'Level',
  goals: 'Goals',
  refill: 'Refill',
  blockers: 'Blockers',
  specials: 'Specials',
  rules: 'Rules',
};

export function Settings({ draft }: { draft: Draft }): ReactNode {
  const [page, setPage] = useState<keyof typeof PAGES>('level');
  const Page = PAGES[page];
  return (
    <section className="card stack level-settings" aria-label="Level settings">
      <Segmented label="Settings page" value={page} options={PAGE_NAMES} onChange={setPage} />
      <Page draft={draft} />
    </section>
  );
}
