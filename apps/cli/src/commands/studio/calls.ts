import type { LevelFile } from '@gemfall/core';
import type { Calls, Setup } from '@gemfall/web/studio-protocol';
import * as v from 'valibot';
import { usageFault } from '../../faults.js';
import { add, aim, copy, move, remove, restore } from './arranging.js';
import { open, save, settle } from './editing.js';
import { generate, loss, tune } from './lab.js';
import type { Pack } from './pack.js';

type Table = {
  readonly [Name in Exclude<keyof Calls, 'setup'>]: readonly [
    v.GenericSchema<unknown, Calls[Name][0]>,
    (pack: Pack, input: Calls[Name][0], signal: AbortSignal) => Calls[Name][1] | Promise<Calls[Name][1]>,
  ];
};

const file = v.string();
const files = v.array(file);
const rate = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const band = v.strictTuple([rate, rate]);
// Core's reader names what is wrong with a level.
const level = v.custom<LevelFile>((data) => typeof data === 'object' && data !== null);
const edit = { file, base: v.object({ revision: v.string(), bytes: v.string() }), level };

const CALLS: Table = {
  news: [v.object({ since: v.number(), watching: files }), (pack, { since, watching }) => pack.news(since, watching)],
  open: [v.object({ file }), open],
  save: [v.object(edit), save],
  settle: [v.object({ ...edit, keep: v.picklist(['mine', 'theirs', 'both']) }), settle],
  remove: [v.object({ files }), remove],
  restore: [v.object({ ids: v.array(v.string()) }), restore],
  move: [v.object({ files, before: v.nullable(file) }), move],
  aim: [v.object({ files, band }), aim],
  tune: [v.object({ file, band, vary: v.array(v.string()) }), tune],
  generate: [v.object({ like: v.nullable(file), band, seed: v.number() }), generate],
  add: [v.object({ after: v.nullable(file), levels: v.array(v.object({ level, band })) }), add],
  copy: [v.object({ file }), copy],
  loss: [v.object({ file }), loss],
};

export type Answerer = (name: string, input: unknown, signal: AbortSignal) => unknown;

/** Answers the page's calls, or throws the reason why not. */
export function answererOf(pack: Pack, setup: () => Setup): Answerer {
  return (name, input, signal) => {
    if (name === 'setup') return setup();
    if (!Object.hasOwn(CALLS, name)) throw usageFault('there is no such call');
    const [schema, answer] = CALLS[name as keyof Table];
    return answer(pack, v.parse(schema, input) as never, signal);
  };
}
