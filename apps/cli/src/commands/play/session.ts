import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { createGame, type Game, type Level, type Position, parseMove, type Turn } from '@gemfall/core';
import { hint } from '@gemfall/solver';
import { usageFault } from '../../faults.js';
import { fileSource } from '../../input/sources.js';
import { linkTo, type PageOptions } from '../../options/page.js';
import { describeHint } from '../../output/hint.js';
import { plainText } from '../../output/text.js';
import { describeTurn } from '../../output/turn.js';
import { replaceFile } from '../../output/write-file.js';

export interface Reply {
  readonly lines: readonly string[];
  readonly marked?: readonly Position[];
  /** The move that was just played. */
  readonly turn?: Turn;
}

const HELP = [
  'c3-c4        swap two neighbours',
  'c3           fire a special, where the level allows taps',
  'hint         suggest a move; ask again for another',
  'moves        list the legal moves',
  'undo, redo   take a move back, or play it again',
  'restart      begin again',
  'save [FILE]  save the game, for `gemfall play FILE`',
  'link         print a link to this game in the web page',
  'quit         leave',
  'The first letter is enough, except for restart and help.',
  'Boosters cost no move: hit@c3, free@c3-c4, bomb@c3 (or any special, or @any), shuffle, moves+5.',
];

/** In a puzzle a quick guess can be the losing move, so a proof is worth the wait. */
const PROVING_MS = 2000;
const DEFAULT_SAVE = 'saved-game.json';
const LOOSE_MOVE = /^([a-z]\d+)[\s,-]*([a-z]\d+)$/i;
const TAP_OR_BOOSTER = /^([a-z]\d+|shuffle|moves\s*\+.*|[a-z][\w-]*@.*)$/i;

const say = (line: string): Reply => ({ lines: [plainText(line)] });

/** One sitting at a game: turns what the player types into moves and replies. */
export class Session {
  game: Game;
  private readonly level: Level;
  private readonly options: PageOptions & { readonly reseed: boolean };
  private recentHints: string[] = [];
  private provedLine: readonly string[] = [];
  private saveFile: string | undefined;

  constructor(level: Level, moves: readonly string[], options: Session['options']) {
    this.level = level;
    this.options = options;
    this.game = moves.length > 0 ? createGame(level, { moves }) : this.newAttempt();
  }

  /** Throws if what was typed cannot be done. */
  answer(typed: string): Reply {
    const move = LOOSE_MOVE.exec(typed);
    if (move) return this.play(`${move[1]}-${move[2]}`);
    if (TAP_OR_BOOSTER.test(typed)) return this.play(typed.replace(/\s+/g, ''));
    const [, word, rest] = /^(\S*)\s*(.*)$/s.exec(typed) as RegExpExecArray;
    const actions: Record<string, () => Reply> = {
      hint: () => this.hint(),
      moves: () => say(this.game.state.legalMoves.join(' ') || 'There are none.'),
      undo: () => this.moved(this.game.undo() ? 'Undone.' : 'There is nothing to undo.'),
      redo: () => this.moved(this.game.redo() ? 'Redone.' : 'There is nothing to redo.'),
      restart: () => this.restart(),
      save: () => this.save(rest),
      link: () => say(linkTo(this.game.level, this.game.state.moves, this.options)),
      help: () => ({ lines: HELP }),
    };
    const wanted = word === '?' || word === '' ? 'help' : word.toLowerCase();
    const name = Object.keys(actions).find((action) => action.startsWith(wanted));
    if (!name) throw usageFault('type a move such as c3-c4, or help');
    return actions[name]();
  }

  private newAttempt(): Game {
    return createGame(this.level, { seed: this.options.reseed ? randomInt(2 ** 31) : undefined });
  }

  private moved(line: string): Reply {
    this.recentHints = [];
    return say(line);
  }

  private play(action: string): Reply {
    const turn = this.game.act(action);
    return { ...this.moved(`${describeTurn(turn)}.`), turn };
  }

  private restart(): Reply {
    this.game = this.newAttempt();
    return this.moved('Restarted.');
  }

  private hint(): Reply {
    const found = hint(this.game, { recent: this.recentHints, proveMs: PROVING_MS, line: this.provedLine });
    if (found.line.length > 0) this.provedLine = found.line;
    this.recentHints.push(found.move);
    return { lines: describeHint(found), marked: Object.values(parseMove(found.move)) };
  }

  /** A named file is replaced only if it holds a saved game; with no name, no earlier sitting's save is. */
  private save(named: string): Reply {
    const file = named || (this.saveFile ?? unusedName());
    if (existsSync(file) && !/"format":\s*"gemfall-game"/.test(Buffer.from(fileSource(file).read()).toString())) {
      throw usageFault(`${file} exists and is not a saved game; choose another name`);
    }
    replaceFile(file, `${JSON.stringify(this.game.save(), null, 2)}\n`);
    this.saveFile = file;
    return say(`Saved to ${file}.`);
  }
}

function unusedName(): string {
  let name = DEFAULT_SAVE;
  for (let copy = 2; existsSync(name); copy++) name = DEFAULT_SAVE.replace('.', `-${copy}.`);
  return name;
}
