import { anyOf, maybe, requireOptions, requireShape, tableOf } from '../../arguments.js';
import { type Data, keyIn, same, valueIn } from '../data.js';
import { changeText } from '../edit/encoding.js';
import { rewriteYaml } from '../edit/rewrite-yaml.js';
import { readProject, readProjectData, type Target } from './project.js';
import { PROJECT_VERSION } from './schema.js';

export interface ProjectChanges {
  /** Replaces the order. */
  readonly order?: readonly string[];
  /** Sets these targets, or with null removes them. The others stay. */
  readonly targets?: Readonly<Record<string, Target | null>>;
}

const CHANGES = {
  order: [['string'], 'a list of names'],
  targets: [tableOf(maybe(['number'])), 'an object of names and bands'],
} as const;

function withChanges(text: string, { order, targets = {} }: ProjectChanges): string {
  const current = readProject(text).targets ?? {};
  const old = readProjectData(text) as Data | null;
  const now = { ...old };
  if (order) now[keyIn(now, 'order') ?? 'order'] = order;
  const changed = Object.entries(targets).filter(([name, band]) => !same(band ?? undefined, current[name]));
  const bands = Object.fromEntries(changed.map(([name, band]) => [name, band?.join('-')]));
  if (changed.length > 0) now[keyIn(now, 'targets') ?? 'targets'] = { ...(valueIn(now, 'targets') as Data), ...bands };
  const result = same(old ?? {}, now) ? text : rewriteYaml(text, old, now, ['order', 'targets']);
  readProject(result);
  return result;
}

/** A project's file with another order or other targets. Its comments and the rest of it stay as they are. */
export function editProject<File extends string | Uint8Array>(original: File, changes: ProjectChanges): File {
  requireShape(original, anyOf('string', ArrayBuffer.isView), 'text or a Uint8Array');
  requireOptions(changes, CHANGES);
  return changeText(original, (text) => withChanges(text.trim() ? text : `version: ${PROJECT_VERSION}\n`, changes));
}
