import { anyOf, requireShape } from '../../arguments.js';
import { GemfallError, quote } from '../../error.js';
import { findName } from '../../level/fault.js';
import type { Level } from '../../level/level.js';
import { makeLevel } from '../../level/make-level.js';
import { askPlugin } from '../../level/read-plugins.js';
import { changedKeys, type Data, keyIn } from '../data.js';
import { SIZE_KEYS } from '../flat-board.js';
import type { LevelFormat } from '../format.js';
import { type OpenFile, openFile, type ReadOptions } from '../open.js';
import { LEVEL_KEYS } from '../project/schema.js';
import { editGrid } from './edit-grid.js';
import { changeText } from './encoding.js';
import { cannotHold, differences, ownVersions } from './own-data.js';
import { cellsOf, revise } from './revise.js';
import { rewriteJson } from './rewrite-json.js';
import { rewriteYaml } from './rewrite-yaml.js';
import { spelledGoals, spellerOf } from './spell.js';

export function writeWith(format: LevelFormat, level: Level, original?: string): string {
  if (!format.write) throw new GemfallError('invalid-plugin', `the format ${quote(format.name)} has no write function`);
  const text = askPlugin('', () => format.write?.(makeLevel(level), original));
  requireShape(text, 'string', `text from the format ${quote(format.name)}`, 'invalid-plugin');
  return text as string;
}

const formName = ({ form }: Pick<OpenFile, 'form'>): string =>
  form.kind === 'format' ? `the ${form.format.name} format` : "the file's form";

/** The data of a JSON or YAML file once it holds `level`. `into` receives the keys of a studio's file. */
export function revisedData(file: OpenFile, level: Level, options: ReadOptions, into?: Data): unknown {
  const { form, shared } = file;
  if (form.kind !== 'json' && form.kind !== 'yaml') return undefined;
  const { mapping, own: written, data } = form;
  const own = Object.keys(written).flatMap((key) => findName(key, mapping ? Object.keys(LEVEL_KEYS) : SIZE_KEYS) ?? []);
  const stated = [...Object.keys(shared.defaults ?? {}), ...own, ...(keyIn(written, 'colors') ? ['colors'] : [])];
  const spell = spellerOf(options, mapping);
  const [before, after] = ownVersions(written, [file.level, level], shared.rules, stated).map((each) =>
    mapping ? spelledGoals(each, written, mapping) : each,
  );
  const changed = changedKeys(before, after);
  const model = mapping && { written: written.board, cells: cellsOf(before.board, true) };
  const revised = revise(written, before, after, { spell, isBottomUp: mapping?.isBottomUp, model }, '') as Data;
  if (!mapping) return Array.isArray(data) && Object.keys(revised).length === 1 ? revised.board : revised;
  const lacking = changed.filter((key) => !mapping.holds(key, data as Data));
  if (lacking.length > 0 && !into)
    throw cannotHold(formName(file), `a change to ${lacking.join(', ')}: the project's files.keys gives it no key`);
  const keys = (into ? Object.keys(revised) : changed).filter((key) => !lacking.includes(key));
  return mapping.toTheirs(into ?? (data as Data), revised, keys);
}

function edited(text: string, file: OpenFile, level: Level, options: ReadOptions): string {
  const { form, shared } = file;
  if (form.kind === 'game') throw cannotHold('a saved game or link', 'another level, as its moves belong to this one');
  if (form.kind === 'format') return writeWith(form.format, level, text);
  if (form.kind === 'grid') {
    const stated = [...Object.keys(shared.defaults ?? {}), ...SIZE_KEYS.filter((key) => key in form.file.data)];
    const [before, after] = ownVersions(form.file.data, [file.level, level], shared.rules, stated);
    return editGrid(text, form.file, before, after, spellerOf(options));
  }
  const data = revisedData(file, level, options);
  return form.kind === 'json' ? rewriteJson(text, data) : rewriteYaml(text, form.data, data as object);
}

/** Reads back what was written, and refuses it unless it is the level that was meant, but for the keys in `free`. */
export function requireHeld(text: string, level: Level, options: ReadOptions, free: readonly string[] = []): void {
  const file = openFile(text, { ...options, onWarning: undefined });
  const derived = (file.form.kind === 'format' && file.form.format.derived) || [];
  const lost = differences(level, file.level).filter((key) => !derived.includes(key) && !free.includes(key));
  if (lost.length > 0) throw cannotHold(formName(file), `this level's ${lost.join(', ')}`);
}

/**
 * A level's file, changed to hold `level`. It keeps its format, encoding, comments and unknown keys, and all that was
 * not edited. What the project supplies stays out of it. A change that the format cannot hold is refused by name.
 */
export function editLevel<File extends string | Uint8Array>(original: File, level: Level, options?: ReadOptions): File;
export function editLevel(original: string | Uint8Array, level: Level, options: ReadOptions = {}): string | Uint8Array {
  requireShape(original, anyOf('string', ArrayBuffer.isView), 'text or a Uint8Array');
  const file = openFile(original, options);
  const changed = differences(file.level, level);
  if (changed.length === 0) return original;
  return changeText(original, (text) => {
    // Read again, since the lines have other numbers without a fence.
    const result = edited(text, openFile(text, { ...options, onWarning: undefined }), level, options);
    try {
      requireHeld(result, level, options);
    } catch (error) {
      if (!(error instanceof GemfallError) || error.message.includes('cannot hold')) throw error;
      throw cannotHold(formName(file), `the change to ${changed.join(', ')}; it would read: ${error.message}`);
    }
    return result;
  });
}
