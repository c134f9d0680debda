// Files that failed as levels because they are something else. Each is told what it is, and the way forward.
import type { GemfallError } from '../error.js';
import { levelFault } from '../level/fault.js';

const PLUGIN = 'give Gemfall a format for it in a plugin';
const MAPPING = "map its keys under files.keys in a project's gemfall.yaml";
const kit = (what: string, name: string): string =>
  `a level of the ${what} kit; read it with --from ${name}, or with "files: { from: ${name} }" in gemfall.yaml`;

const KINDS: readonly [sign: RegExp, name: RegExp | undefined, advice: string][] = [
  [/^(GETSTARS|CAGE|BOMBS) \d|^COLLECT ITEMS ?[\d/]*(?<!\d)$/m, undefined, kit('Juice Fresh', 'juice-fresh')],
  [/^MODE \d\nSIZE \d/m, undefined, kit('Jelly Garden', 'jelly-garden')],
  [
    /"gemfall-resolved"/,
    undefined,
    'an export for a game engine, which is not read back; use the level that it came from',
  ],
  [/"GameVanilla\.Game\.Common\./, undefined, kit('Candy Match 3', 'candy-kit')],
  [
    /^%TAG !u!|^--- !u!\d|^MonoBehaviour:/m,
    /\.(asset|prefab|unity)$/i,
    `a Unity asset, which Gemfall does not read; export it with JsonUtility.ToJson and ${MAPPING}, or ${PLUGIN}`,
  ],
  [
    /^\[gd_(scene|resource) /m,
    /\.(tscn|tres)$/i,
    `a Godot scene or resource, which Gemfall does not read; export it as JSON and ${MAPPING}, or ${PLUGIN}`,
  ],
  [
    /"tiledversion"|<map [^>]{0,300}tilewidth=/,
    /\.tm[xj]$/i,
    'a Tiled map; save it as JSON and, in gemfall.yaml, map "layers.1.data" to board, with a legend of its tile numbers',
  ],
  [
    /^\s{0,99}<[?!a-z]/i,
    /\.(xml|plist)$/i,
    `XML, which Gemfall does not read; export JSON and ${MAPPING}, or ${PLUGIN}`,
  ],
  [/(?!)/, /\.(xlsx?|ods|numbers)$/i, 'a workbook; save the sheet as "CSV UTF-8"'],
  [
    /^(defaults|files|targets|order):/m,
    /(^|[/\\])gemfall\.\w+$/i,
    'a project, not a level; its name must be gemfall.yaml',
  ],
];

export function explainUnread(text: string, { message }: Error, { fileName = '' }): GemfallError | undefined {
  const advice = KINDS.find(([sign, name]) => sign.test(text) || name?.test(fileName))?.[2];
  if (advice !== undefined) return levelFault('', `this is ${advice}`);
  const isTheirs = /^unknown key (?!.*"board")/.test(message) && !/\bboard["']?\s*:/i.test(text);
  return isTheirs ? levelFault('', `${message}, and no board; if this is a studio's own file, ${MAPPING}`) : undefined;
}
