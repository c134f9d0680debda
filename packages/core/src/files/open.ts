// From a file's text to its level, by way of its project. What was read on the way is kept, for editing the file.
import { anyOf, isRecord, maybe, requireOptions, requireShape, tableOf } from '../arguments.js';
import { GemfallError } from '../error.js';
import { isSavedGame, parseSavedGame } from '../game/saved-game.js';
import { levelFault } from '../level/fault.js';
import type { Level } from '../level/level.js';
import { type ParseOptions, parseLevel, parseTranslated } from '../level/parse-level.js';
import { askPlugin } from '../level/read-plugins.js';
import type { LevelWarning } from '../level/warning.js';
import { isLink, parseLink } from '../link/link.js';
import { type Data, keyIn } from './data.js';
import { decodeFile } from './decode.js';
import { parseSized } from './flat-board.js';
import type { LevelFormat } from './format.js';
import type { LevelData } from './grid/level-data.js';
import { readGrid } from './grid/read-grid.js';
import { readJson } from './json.js';
import { findFormat } from './kits/list.js';
import { type LegendOptions, makeLegend } from './legend.js';
import { changeRules, inherit, type Shared } from './project/inherit.js';
import { Mapping } from './project/mapping.js';
import { PROJECT_FILE, type Project } from './project/project.js';
import { type FileFormat, isFormat, syntaxOf, withoutFence } from './syntax.js';
import { explainUnread } from './unread-kinds.js';
import { collectInto, type Warn } from './warning.js';
import { readYaml } from './yaml.js';

export interface ReadOptions extends ParseOptions, LegendOptions {
  /** Its extension gives the format. Messages do not repeat the name. */
  readonly fileName?: string;
  /** Overrides the extension. With neither, the content decides. */
  readonly format?: FileFormat;
  /** What the level's pack shares, from `readProject`. A saved game or link is whole, and takes nothing from it. */
  readonly project?: Project;
  /** The name of another program's format: a kit's, or one of `formats`. */
  readonly from?: string;
  readonly formats?: readonly LevelFormat[];
  /** Hears of each line that was skipped and each guess that was made, once the file has been read. */
  readonly onWarning?: (warning: LevelWarning) => void;
}

type Form =
  | { readonly kind: 'game' }
  | { readonly kind: 'format'; readonly format: LevelFormat }
  | { readonly kind: 'grid'; readonly file: LevelData }
  /** `own` is `data` under a level's keys. */
  | { readonly kind: 'json' | 'yaml'; readonly data: unknown; readonly own: Data; readonly mapping?: Mapping };

export interface OpenFile {
  readonly level: Level;
  readonly moves: string[];
  readonly form: Form;
  readonly shared: Shared;
}

const OPTIONS = {
  fileName: [maybe('string'), 'text'],
  format: [maybe(isFormat), 'json, yaml or grid'],
  legend: [tableOf('string'), 'an object of symbols and their cells'],
  project: [{ defaults: maybe({}), files: maybe({ keys: maybe(tableOf(maybe('string'))) }) }, 'a project'],
  from: ['string', "a format's name"],
  formats: [[{ name: 'string', extension: 'string', read: 'function' }], 'a list of formats'],
  onWarning: ['function', 'a function'],
} as const;

/** The format that `from` names, or else the project's, if the file has its extension. */
export function formatOf({ from, project, formats, fileName }: ReadOptions): LevelFormat | undefined {
  const name = from ?? project?.files?.from;
  if (name === undefined) return undefined;
  const format = findFormat(name, formats);
  return (from ?? fileName?.toLowerCase().endsWith(`.${format.extension}`.toLowerCase()) ?? true) ? format : undefined;
}

/** What every level that is read with these options starts from: the project's defaults, and its rules over the format's. */
export function sharedOf(options: ReadOptions): Shared {
  requireReadOptions(options);
  const { rules, defaults } = options.project ?? {};
  return { rules: changeRules(formatOf({ ...options, fileName: undefined })?.rules, rules), defaults };
}

/** Says so when a fault lies in what the project supplied. */
function blameProject(error: unknown, own: unknown, { rules, defaults = {} }: Shared, options: ParseOptions): unknown {
  if (!(error instanceof GemfallError) || !isRecord(own)) return error;
  const key = error.place?.key?.split(/[.[]/)[0] ?? '';
  const inProject = (message: string): GemfallError => new GemfallError(error.code, `${PROJECT_FILE}: ${message}`);
  if (key in defaults && !keyIn(own, key)) return inProject(`defaults.${error.message}`);
  try {
    if (key === 'rules' && rules !== undefined) parseLevel({ board: '.', rules }, options);
    return error;
  } catch (inRules) {
    return inProject((inRules as Error).message);
  }
}

function openText(text: string, options: ReadOptions, warn: Warn): OpenFile {
  const legend = makeLegend(options);
  const shared = sharedOf(options);
  const parse = (own: unknown, mapping?: Mapping): Level => {
    const respelled = (data: Data): Data => ({ ...data, ...mapping?.respell(only(data, own as Data)) });
    try {
      const read = (data: unknown): Level =>
        parseTranslated(mapping ? respelled(data as Data) : data, options, legend.translate);
      return parseSized(inherit(own, shared), read, warn, (symbol) => mapping?.cellOf(symbol) !== undefined);
    } catch (error) {
      throw blameProject(error, own, shared, options);
    }
  };
  const opened = (level: Level, form: Form): OpenFile => ({ level, moves: [], form, shared });
  const whole = (game: Pick<OpenFile, 'level' | 'moves'>): OpenFile => ({ ...game, form: { kind: 'game' }, shared });
  if (isLink(text)) return whole(parseLink(text, options));

  const format = /"format"\s*:\s*"gemfall-game"/.test(text) ? undefined : formatOf(options);
  if (format) {
    const data = askPlugin('', () => format.read(text, (message) => warn(undefined, message)));
    return opened(parse(data), { kind: 'format', format });
  }
  const kind = options.format ?? syntaxOf(text, options.fileName);
  if (kind === 'grid') {
    const rulesOf = (data: Data): Level['rules'] => parse({ ...bare(shared), ...data, board: '.' }).rules;
    const file = readGrid(text, rulesOf, legend, warn);
    return opened(file.parse(parse), { kind, file });
  }
  const { files, defaults } = options.project ?? {};
  const mapping = files && files.from === undefined ? new Mapping(files, defaults) : undefined;
  const data = (kind === 'json' ? readJson : readYaml)(text, mapping?.levelPath);
  if (isSavedGame(data)) return whole(parseSavedGame(data, options));
  const keyed = Array.isArray(data) ? { board: data } : data;
  if (!mapping?.fits(keyed)) return opened(parse(keyed), { kind, data, own: keyed as Data });
  const own = mapping.toOurs(keyed, warn);
  return opened(parse(own, mapping), { kind, data, own, mapping });
}

/** The project's defaults are written Gemfall's way, so a mapping applies only to the level's own keys. */
const only = (data: Data, own: Data): Data => Object.fromEntries(Object.entries(data).filter(([key]) => key in own));

/** Own keys that cancel every default that could need a board. */
const bare = ({ defaults = {} }: Shared): Data =>
  Object.fromEntries(Object.keys(defaults).flatMap((key) => (key === 'plugins' ? [] : [[key, null]])));

export const requireReadOptions = (options: unknown): void => requireOptions(options, OPTIONS);

export function openFile(input: string | Uint8Array, options: ReadOptions): OpenFile {
  requireShape(input, anyOf('string', ArrayBuffer.isView), 'text or a Uint8Array');
  requireReadOptions(options);
  const warnings: LevelWarning[] = [];
  let [text, file]: [string, OpenFile?] = [''];
  try {
    text = withoutFence(decodeFile(input));
    if (text.trim() === '') throw levelFault('', 'the file is empty');
    file = openText(text, options, collectInto(warnings));
  } catch (error) {
    const isExplained = error instanceof GemfallError && error.code === 'invalid-level' && !formatOf(options);
    throw (isExplained && explainUnread(text, error, options)) || error;
  }
  for (const warning of warnings) options.onWarning?.(warning);
  return file;
}
