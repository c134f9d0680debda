// Answers for chance from one line of a log, and notes where the rules do not allow what that says.
import type { Arrival, ChoiceRule, Chooser, PickRule, Supplier } from '../kernel/outside-chance.js';
import type { Level } from '../level/level.js';
import { inReadingOrder, makePosition, type Position, parsePosition } from '../level/position.js';
import { COLORS, type Color, colorOfSymbol } from '../level/tile.js';
import type { Luck } from './log.js';
import type { Cause, Story } from './story.js';

export interface Objection extends Cause {
  readonly message: string;
  readonly cells: readonly Position[];
}

const PICKS: Record<PickRule, [rule: string, what: string]> = {
  seeking: ['seeking', "a seeker's target"],
  spreading: ['spreading', 'a gem to spread to'],
  put: ['actions', 'a place to put something'],
  special: ['making specials', 'a gem to make a special of'],
};
const CHOICES: Record<ChoiceRule, [rule: string, what: string]> = {
  list: ['actions', 'one thing of a list'],
  color: ['actions', 'the colour of what is left'],
  finale: ['finale', 'the way that a laser points'],
};
const MOST_LISTED = 12;

const listed = (names: readonly string[]): string =>
  names.slice(0, MOST_LISTED).join(' ') + (names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : '');

/** The piece `?+` of a spawner gives `R+`, and the coat `sugar` gives `R=sugar`. */
const isGiven = (piece: string, entry = ''): boolean =>
  entry === piece || entry.endsWith(`=${piece}`) || (!!colorOfSymbol(entry[0] ?? '') && `?${entry.slice(1)}` === piece);

export class LoggedChance implements Chooser, Supplier {
  private readonly level: Level;
  private readonly luck: Luck;
  private readonly roundNow: () => number;
  private readonly objections: Objection[] = [];
  private readonly taken = new Map<string, number>();
  private picked = 0;
  private chosen = 0;

  constructor(level: Level, luck: Luck, roundNow: () => number) {
    this.level = level;
    this.luck = luck;
    this.roundNow = roundNow;
  }

  pick(why: PickRule, options: readonly Position[], own: Position): Position {
    const pick = this.luck.picks[this.picked++];
    const found = options.find((at) => makePosition(at) === pick);
    if (found) return found;
    const [rule, what] = PICKS[why];
    const wrong = pick ? `pick ${this.picked} is ${pick}` : 'the log has no pick left';
    const allowed = listed(options.toSorted(inReadingOrder).map(makePosition));
    const message = `${wrong}, where the rules choose ${what} from ${allowed}`;
    const round = why === 'spreading' || why === 'special' ? null : this.roundNow();
    this.objections.push({ round, rule, message, cells: pick ? [parsePosition(pick)] : [] });
    return own;
  }

  choose(why: ChoiceRule, options: readonly string[], own: string): string {
    const choice = this.luck.choices[this.chosen++];
    const found = options.find((option) => option.toLowerCase() === choice?.toLowerCase());
    if (found) return found;
    const [rule, what] = CHOICES[why];
    const wrong = choice ? `choice ${this.chosen} is ${choice}` : 'the log has no choice left';
    const message = `${wrong}, where the rules choose ${what} from ${listed(options)}`;
    this.objections.push({ round: why === 'finale' ? null : this.roundNow(), rule, message, cells: [] });
    return own;
  }

  /** A piece that the level could not give enters as its own would, and `firstObjection` finds it afterwards. */
  enter(at: Position, own: Color | undefined): Color | undefined | null {
    const source = makePosition(at);
    const taken = this.taken.get(source) ?? 0;
    const piece = this.luck.entered[source]?.[taken];
    if (piece === undefined) {
      const message = `the rules make room for more than the log's ${taken} at the source ${source}`;
      this.objections.push({ round: this.roundNow() || null, rule: 'refill', message, cells: [at] });
      return null;
    }
    this.taken.set(source, taken + 1);
    const color = colorOfSymbol(piece[0]);
    const { colors, refill } = this.level;
    return color && (colors[COLORS.indexOf(color)] > 0 || typeof refill.source === 'object') ? color : own;
  }

  spawns(piece: string, { source, followers }: Arrival): boolean {
    const name = makePosition(source);
    return isGiven(piece, this.luck.entered[name][(this.taken.get(name) as number) - 1 - followers]);
  }

  /** Once the action is played: the first answer that was not allowed, or else something that the rules never asked for. */
  firstObjection(story: Story): Objection | undefined {
    const [wrongPiece] = this.wrongPieces(story);
    const [first] = this.objections;
    const isPieceFirst = wrongPiece && (!first || (wrongPiece.round ?? 0) < (first.round ?? Infinity));
    return isPieceFirst ? wrongPiece : (first ?? this.leftOver());
  }

  private *wrongPieces({ entries }: Story): Generator<Objection> {
    const seen = new Map<string, number>();
    for (const { source, piece, round } of entries) {
      const number = (seen.get(source) ?? 0) + 1;
      const logged = this.luck.entered[source][number - 1];
      seen.set(source, number);
      if (logged === piece) continue;
      const isGift = (entry: string): boolean => this.level.spawners.some((each) => isGiven(each.piece, entry));
      const cause = isGift(piece) ? `a spawner is due to give ${piece}` : 'the rules cannot give that there and then';
      const message = `piece ${number} to enter at ${source} is ${logged} in the log, but ${cause}`;
      yield {
        round,
        rule: isGift(piece) || isGift(logged) ? 'spawners' : 'refill',
        message,
        cells: [parsePosition(source)],
      };
    }
  }

  private leftOver(): Objection | undefined {
    const { entered, picks, choices } = this.luck;
    const unused = (rule: string, message: string, cell?: string): Objection => ({
      round: null,
      rule,
      message,
      cells: cell ? [parsePosition(cell)] : [],
    });
    if (this.picked < picks.length)
      return unused(
        'picking',
        `the rules leave nothing to chance for pick ${this.picked + 1}, ${picks[this.picked]}`,
        picks[this.picked],
      );
    if (this.chosen < choices.length)
      return unused(
        'picking',
        `the rules leave nothing to chance for choice ${this.chosen + 1}, ${choices[this.chosen]}`,
      );
    for (const [source, { length }] of Object.entries(entered)) {
      const taken = this.taken.get(source) ?? 0;
      if (taken < length)
        return unused('refill', `the log has ${length} entering at ${source}, and the rules let in ${taken}`, source);
    }
    return undefined;
  }
}
