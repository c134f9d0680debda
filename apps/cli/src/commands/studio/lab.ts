// The calls that have bots play. They write nothing: the page shows the outcome first.
import { dirname } from 'node:path';
import { dealsAfresh, makeLevel, withSeed } from '@gemfall/core';
import { type GeneratedLevel, type GenerateOptions, generate as generateLevels, type LeverName } from '@gemfall/solver';
import type { Calls, Line, Proposal } from '@gemfall/web/studio-protocol';
import { structuredPatch } from 'diff';
import { usageFault } from '../../faults.js';
import { designOfProject, rulesOfLevel } from '../generate/wishes.js';
import { changesText, tuneWithinFile } from '../tune/tune-file.js';
import { openedFrom } from './editing.js';
import type { Pack } from './pack.js';

const botOf = ({ bots, files }: Pack, file: string): string => bots.nameFor(files.folder.entryOf(file));

function linesBetween(...versions: [Uint8Array, Uint8Array]): Line[] {
  const [before, after] = versions.map((bytes) => new TextDecoder().decode(bytes));
  const { hunks } = structuredPatch('', '', before, after, '', '', { context: 1 });
  const lines = hunks.flatMap((hunk, index) => (index > 0 ? [' …', ...hunk.lines] : hunk.lines));
  return lines.flatMap((line) => (line[0] === '\\' ? [] : { mark: line[0] as Line['mark'], text: line.slice(1) }));
}

export async function tune(pack: Pack, { file, band, vary }: Calls['tune'][0], signal: AbortSignal): Promise<Proposal> {
  const { files, bots } = pack;
  const bytes = files.bytesOf(file);
  const { level } = files.load(file, bytes);
  const options = { ...bots.playing(botOf(pack, file), signal), winRate: band, vary: vary as LeverName[] };
  const tuning = await tuneWithinFile(files.sourceOf(file), level, options, files.options);
  const { status, before, confirmed, reason, level: tuned } = tuning;
  const rates = { before, after: confirmed?.winRate ?? null };
  if (status !== 'tuned') return { ...rates, summary: reason ?? 'it is on target already', edit: null, lines: [] };
  return {
    ...rates,
    summary: changesText(level, tuning),
    edit: { file, base: openedFrom(bytes, level), level: makeLevel(tuned) },
    lines: linesBetween(bytes, files.edited(file, bytes, tuned)),
  };
}

const MIN_SIDE = 4;
const ATTEMPTS_ALIKE = 20;

/** A new level takes after its neighbour. Where that gives no good one, it keeps only the rules. */
function designsLike({ files }: Pack, like: string | null): GenerateOptions[] {
  const out = files.folder.pathOf(dirname(like ?? '.'));
  const usual = { ...designOfProject({ out, from: files.options.from }), plugins: files.options.plugins };
  if (like === null) return [{ ...usual, randomFill: true }];
  const { level } = files.load(like);
  const [width, height] = [level.width, level.height].map((side) => Math.max(MIN_SIDE, side));
  const colors = Math.max(3, Object.values(level.colors).filter(Boolean).length);
  const loose = { ...usual, ...rulesOfLevel(level), plugins: level.plugins, randomFill: dealsAfresh(level) };
  return [{ ...loose, width, height, colors, attempts: ATTEMPTS_ALIKE }, loose];
}

export async function generate(
  pack: Pack,
  { like, band, seed }: Calls['generate'][0],
  signal: AbortSignal,
): Promise<Calls['generate'][1]> {
  const { files, bots } = pack;
  const { bot, signal: stop } = bots.playing(botOf(pack, like ?? 'level'), signal);
  const { form } = files.makerBeside(like);
  const make = (design: GenerateOptions): Promise<GeneratedLevel[]> =>
    generateLevels({
      ...{ ...design, bot, seed, signal: stop, winRate: band },
      helpers: { count: 1, run: (job) => bots.runner.run('generate', { ...job, form }) },
    });
  const [first, second] = designsLike(pack, like);
  const [{ level, verified }] = await make(first).catch((error) => (second ? make(second) : Promise.reject(error)));
  return { level, winRate: 'winRate' in verified ? verified.winRate : 1 };
}

export async function loss(pack: Pack, { file }: Calls['loss'][0], signal: AbortSignal): Promise<Calls['loss'][1]> {
  const { level } = pack.files.load(file);
  const { typicalLoss, bot, games } = await pack.bots.analyze(level, botOf(pack, file), signal, { examples: true });
  if (!typicalLoss) throw usageFault(`${bot} lost none of its ${games} games`);
  return { level: makeLevel(withSeed(level, typicalLoss.levelSeed)), moves: typicalLoss.moves };
}
