import { levelSchema } from '../../level/schema.js';
import {
  anything,
  either,
  list,
  names,
  nothing,
  number,
  object,
  table,
  text,
  whole,
} from '../../level/schema-parts.js';
import { sizeSchema } from '../flat-board.js';

export const PROJECT_VERSION = 1;

const { rules, version, $schema, ...levelKeys } = levelSchema.properties ?? {};

/** What a level's file may say, and so what a studio's keys may stand for. */
export const LEVEL_KEYS = { ...levelKeys, ...sizeSchema.properties, rules };

export const projectSchema = object(
  {},
  {
    $schema: text,
    version: whole(PROJECT_VERSION, PROJECT_VERSION),
    rules,
    defaults: object({}, { ...levelKeys, ...sizeSchema.properties }),
    order: list(either(text, number)),
    targets: table(either(text, list(number, 2, 2))),
    bot: text,
    skin: table(anything, names(['gems', 'specials', 'blockers', 'parts', 'captions'])),
    files: object(
      {},
      {
        from: text,
        keys: table(either(text, nothing)),
        legend: table(either(text, number)),
        firstRow: names(['top', 'bottom']),
      },
    ),
  },
);
