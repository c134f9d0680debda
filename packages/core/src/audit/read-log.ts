import { isRecord } from '../arguments.js';
import { GemfallError, quote } from '../error.js';
import { decodeFile } from '../files/decode.js';
import { readJson } from '../files/json.js';
import { makeAction, parseAction } from '../level/action.js';
import { findName, levelFault, nearMiss, unknownName } from '../level/fault.js';
import type { Level } from '../level/level.js';
import { type ParseOptions, parseLevel } from '../level/parse-level.js';
import { anything, either, list, number, object, type Schema, table, text } from '../level/schema-parts.js';
import { validate } from '../level/validate.js';
import { LOG_VERSION, type Log, type LoggedAction } from './log.js';
import {
  OPTIONAL_FACTS,
  readCellName,
  readFacts,
  readLoggedBoard,
  readPiece,
  rows,
  type WrittenFacts,
} from './read-facts.js';

export interface LogOptions extends ParseOptions {
  /** Reads the level of a log that gives a path, as it is written there. */
  readonly levelAt?: (path: string) => Level;
}

interface WrittenAction extends WrittenFacts {
  readonly move: string;
  readonly entered?: Record<string, (string | number)[]>;
  readonly picks?: string[];
  readonly choices?: (string | number)[];
  readonly boards?: WrittenFacts['board'][];
}

const cells = list(either(text, number));
const OPENING = object({ level: anything, board: rows }, OPTIONAL_FACTS);
const ACTION = object(
  { move: text, board: rows },
  { ...OPTIONAL_FACTS, entered: table(cells), picks: list(text), choices: cells, boards: list(rows) },
);
/** Keys that games do log, and that look like a slip for one of ours. */
const NOT_SLIPS = ['state', 'points', 'stars', 'ticks', 'store', 'colors'];

/** A game may log more than Gemfall knows. But a misspelt key would leave something uncompared, so it is refused. */
function readLine<Value>(schema: Schema, data: unknown): Value {
  if (!isRecord(data)) throw levelFault('', `each line of a log is one object, not ${quote(data)}`);
  const known = Object.keys(schema.properties ?? {});
  const isKnown = ([key]: [string, unknown]): boolean => {
    if (findName(key, known)) return true;
    const meant = !NOT_SLIPS.includes(key) && nearMiss(key, known);
    if (meant && !Object.hasOwn(data, meant)) throw unknownName('', 'key', key, known);
    return false;
  };
  return validate(schema, Object.fromEntries(Object.entries(data).filter(isKnown)), '') as Value;
}

function readLevel(level: unknown, options: LogOptions): Level {
  if (typeof level !== 'string') return parseLevel(level, options);
  if (options.levelAt) return options.levelAt(level);
  throw new GemfallError('invalid-option', `it is the path ${quote(level)}, so give levelAt to read it`);
}

function readAction(level: Level, data: unknown): Omit<LoggedAction, 'line'> {
  if (isRecord(data) && 'level' in data && !('move' in data))
    throw levelFault('', 'another game begins here; give each a log of its own');
  const written = readLine<WrittenAction>(ACTION, data);
  const entered: Record<string, string[]> = {};
  for (const [name, pieces] of Object.entries(written.entered ?? {})) {
    const source = readCellName('entered', name);
    if (source in entered) throw levelFault('entered', `${source} is given twice`);
    entered[source] = pieces.map((piece) => readPiece(level, `entered.${source}`, String(piece)));
  }
  return {
    ...readFacts(level, written),
    move: makeAction(parseAction(written.move)),
    entered,
    picks: (written.picks ?? []).map((pick) => readCellName('picks', pick)),
    choices: (written.choices ?? []).map((choice) => String(choice).trim()),
    boards: written.boards?.map((board, round) => readLoggedBoard(level, `boards[${round + 1}]`, board)),
  };
}

function onLine<Value>(line: number, key: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof GemfallError)) throw error;
    const place = { ...error.place, line };
    const message =
      error.message.startsWith(`line ${line}: `) && !key ? error.message : `line ${line}${key}: ${error.message}`;
    throw new GemfallError('invalid-log', message, { place });
  }
}

export function readLog(input: string | Uint8Array, options: LogOptions): Log {
  const [first, ...others] = decodeFile(input)
    .split('\n')
    .map((text, index) => ({ text, line: index + 1 }))
    .filter(({ text }) => text.trim() !== '');
  if (!first) throw new GemfallError('invalid-log', 'the log is empty');
  const dataOf = ({ text, line }: typeof first): unknown => {
    if (!/^\s*\{\s*\S/.test(text)) throw levelFault('', 'a log has one whole JSON object on each line');
    return readJson(text, undefined, line);
  };
  const written = onLine(first.line, '', () => {
    const data = dataOf(first);
    // Asked first, since a newer log's other keys may not be understood.
    if (isRecord(data) && Number(data.logVersion ?? LOG_VERSION) !== LOG_VERSION)
      throw levelFault('logVersion', `this release reads log version ${LOG_VERSION}, not ${quote(data.logVersion)}`);
    return readLine<WrittenFacts & { level: unknown }>(OPENING, data);
  });
  const level = onLine(first.line, ', level', () => readLevel(written.level, options));
  return {
    level,
    opening: { ...onLine(first.line, '', () => readFacts(level, written)), line: first.line },
    actions: others.map((each) => ({
      ...onLine(each.line, '', () => readAction(level, dataOf(each))),
      line: each.line,
    })),
  };
}
