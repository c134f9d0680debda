import { type PlayerModel, parseModel } from '@gemfall/solver';
import { buildVersion } from '../build.js';
import { printWarning } from '../output/streams.js';
import { readFlagFile } from './flag-file.js';

/** The stored model also names the build that measured its levels, since bots may play better in a later one. */
export const modelText = (model: PlayerModel): string =>
  `${JSON.stringify({ ...model, gemfall: buildVersion() }, null, 2)}\n`;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('this is not a model that calibrate made, since it is not valid JSON');
  }
}

export function readModel(path: string): PlayerModel {
  const model = readFlagFile('--model', path, 1, (bytes) => parseModel(parseJson(new TextDecoder().decode(bytes))));
  if ('gemfall' in model && model.gemfall !== buildVersion())
    printWarning(`${path} was fitted with gemfall ${model.gemfall}, whose bots may differ; run calibrate again`);
  if (!model.beatsBaseline) printWarning(`${path} was not clearly better than guessing the mean, so do not rely on it`);
  return model;
}
