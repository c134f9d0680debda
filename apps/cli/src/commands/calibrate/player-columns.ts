import type { SheetShape } from '../../lab/sheet/columns.js';
import { titled, WIN_RATE } from '../../lab/sheet/titles.js';

export type PlayerColumn = 'attempts' | 'wins' | 'losses' | 'rate' | 'result';

const TOTAL = '(total|num|number|no|n|count|sum|all)( of)?';

/** "Attempts", "total attempts" or "attempt count", but not "attempt" or "attempt number", which number the tries. */
const countOf = (plurals: string, singulars: string): RegExp =>
  titled(
    `(${TOTAL} ){0,2}(level )?(${plurals})( ${TOTAL})?`,
    `(${TOTAL} ){1,2}(${singulars})`,
    `(${singulars}) (count|cnt|total|sum)`,
  );

export const PLAYER_COLUMNS: SheetShape<PlayerColumn> = {
  titles: {
    attempts: countOf('attempts|tries|plays|starts|games|games played|played|started', 'attempt|try|play|start|game'),
    wins: countOf(
      'wins?|(games )?won|pass|passes|passed|completions|completes|completed|clears|cleared|success|successes',
      'complete|completion|clear',
    ),
    losses: countOf('losses|lost|fails|failed|failures', 'loss|fail|failure'),
    rate: titled(`${WIN_RATE}( percent)?`, 'percent (won|wins|passed|completed)'),
    result: titled(
      '(is )?(win|won|pass|passed|success|complete|completed|cleared)',
      '(level |game )?(result|outcome|status)',
    ),
  },
  needs: [['attempts', 'wins'], ['wins', 'losses'], ['attempts', 'rate'], ['result']],
  usual: ['attempts', 'wins'],
};

/** A title such as "attempts used" shows that a row may stand for more than one. */
export const MENTIONS_ATTEMPTS = /attempts|tries|\b(plays|games|starts|count|events)\b/;

const WON = /^(1([.,]0+)?|t|true|y|yes|w|win|won|pass|passed|success|complete|completed|cleared|victory)$/i;
const LOST = /^(0([.,]0+)?|f|false|n|no|l|lose|loss|lost|fail|failed|failure|defeat)$/i;

/** 1 for a win and 0 for a loss, however a log words them. */
export const winsFrom = (result: string): number | undefined =>
  WON.test(result) ? 1 : LOST.test(result) ? 0 : undefined;
