import type { SheetShape } from '../../lab/sheet/columns.js';
import { titled, WIN_RATE } from '../../lab/sheet/titles.js';

export type PlayerColumn = 'attempts' | 'wins' | 'losses' | 'rate' | 'result';

const TOTAL = '(total|num|number|no|n|count|sum|all)( of)?';
const GAMES = '(attempts|tries|plays|games)';
const ENDED_WELL = 'won|passed|completed|cleared|solved';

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
      `wins?|victories|pass|passes|completions|completes|clears|success|successes|(${GAMES} )?(${ENDED_WELL})|` +
        `(${ENDED_WELL}|successful|winning) ${GAMES}`,
      'victory|complete|completion|clear',
    ),
    losses: countOf(
      `losses|defeats|fails|failures|(${GAMES} )?(lost|failed)|(lost|failed) ${GAMES}`,
      'loss|lose|defeat|fail|failure',
    ),
    rate: titled(`${WIN_RATE}( percent)?`, `percent (wins?|pass|success|${ENDED_WELL})`),
    result: titled(
      `((is|did|has) )?(win|victory|pass|success|successful|complete|${ENDED_WELL})( flag)?`,
      '(level |game |attempt )?(result|outcome|status)',
    ),
  },
  // The last is taken only where both are named, since such a count could also number a player's tries.
  needs: [['attempts', 'wins'], ['wins', 'losses'], ['attempts', 'rate'], ['result'], ['result', 'attempts']],
  usual: ['attempts', 'wins'],
};

/** A title such as "attempts used" shows that a row may stand for more than one. */
export const MENTIONS_ATTEMPTS = new RegExp(
  [
    /attempts|tries|\b(plays|games|starts|events)\b/,
    countOf('rows|records|users|players|sessions', 'attempt|try|play|start|game|event|row|record|user|player|session'),
    titled('count( of .*)?|cnt|n|total|freq|frequency'),
  ]
    .map(({ source }) => source)
    .join('|'),
);

export const PLAYER = titled('(user|player|device|account|install)( pseudo)?( (id|name))?', 'uid|uuid');

const WON = /^(1([.,]0+)?|t|true|y|yes|w|win|won|pass|passed|success|complete|completed|cleared|victory)$/i;
const LOST =
  /^(0([.,]0+)?|f|false|n|no|l|lose|loss|lost|fail|failed|failure|defeat|quit|abandon(ed)?|out.?of.?moves)$/i;

/** 1 for a win and 0 for a loss, however a log words them. */
export const winsFrom = (result: string): number | undefined =>
  WON.test(result) ? 1 : LOST.test(result) ? 0 : undefined;
