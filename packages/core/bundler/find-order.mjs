// Improves order.txt by trial, starting from the order of the last build. Its argument is the number of seconds to take.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parseSync, traverse } from '@babel/core';
import { build } from 'rolldown';
import { ORDER_FILE, variablesOf, withNeedsFirst } from './order.mjs';

const dist = join(import.meta.dirname, '../dist');
const PHRASE_LENGTH = 6;
const NEIGHBOURS = 12;
const LONGEST_BLOCK = 40;

function variablesIn(code) {
  let variables;
  traverse(parseSync(code, { configFile: false }), {
    Program(program) {
      variables = variablesOf(program);
    },
  });
  return variables;
}

/** The top-level variables of a page that plays a game, in order, each with its name and its text. */
async function pageVariables(minify) {
  const { output } = await build({
    input: join(import.meta.dirname, '../../../scripts/release/consumers/page.js'),
    external: ['rxjs'],
    resolve: { alias: { '@gemfall/core': join(dist, 'index.js') } },
    output: { minify },
    write: false,
  });
  const [{ code }] = output;
  const nodes = [...variablesIn(code).values()].map(({ path }) => path.node).sort((a, b) => a.start - b.start);
  return nodes.map(({ id, start, end }) => ({ name: id.name, text: code.slice(start, end) }));
}

const shared = variablesIn(readFileSync(join(dist, 'shared.js'), 'utf8'));
const [named, minified] = [await pageVariables({ mangle: false }), await pageVariables(true)];
if (named.length !== minified.length) throw new Error('shortening the names changed the number of variables');
const texts = new Map(named.map(({ name }, index) => [name, minified[index].text]));
const names = [...texts.keys()].filter((name) => shared.get(name)?.path.parent.kind === 'const');
const ending = [...texts].filter(([name]) => !names.includes(name)).map(([, text]) => text);
const sizeOf = (order) => gzipSync([...order.map((name) => texts.get(name)), ...ending].join()).length;

// A variable is tried beside those with which it shares the most rare phrases.
const phrasesOf = (text) => new Set([...text].map((_, at) => text.slice(at, at + PHRASE_LENGTH)));
const holders = new Map();
for (const name of names)
  for (const phrase of phrasesOf(texts.get(name))) holders.set(phrase, [...(holders.get(phrase) ?? []), name]);
function nearestTo(name) {
  const likeness = new Map();
  for (const phrase of phrasesOf(texts.get(name))) {
    const others = holders.get(phrase);
    for (const other of others) if (other !== name) likeness.set(other, (likeness.get(other) ?? 0) + 1 / others.length);
  }
  return [...likeness.keys()].sort((a, b) => likeness.get(b) - likeness.get(a)).slice(0, NEIGHBOURS);
}
const nearest = new Map(names.map((name) => [name, nearestTo(name)]));
const below = (limit) => Math.floor(Math.random() * limit);

function withBlockMoved(order) {
  const rest = [...order];
  const block = rest.splice(below(rest.length), below(2) ? 1 : 1 + below(1 + below(LONGEST_BLOCK)));
  if (below(4) === 0) block.reverse();
  const goesAfter = below(2);
  const beside = rest.indexOf(nearest.get(block.at(goesAfter - 1))[below(NEIGHBOURS)]);
  rest.splice(beside < 0 ? below(rest.length) : beside + goesAfter, 0, ...block);
  return withNeedsFirst(rest, shared).filter((name) => nearest.has(name));
}

// Annealing: a trial may lose a byte or two, less often as the time runs out.
const duration = 1000 * Number(process.argv[2] ?? 120);
const end = Date.now() + duration;
let current = { order: names, size: sizeOf(names) };
let best = current;
while (Date.now() < end) {
  const order = withBlockMoved(current.order);
  const size = sizeOf(order);
  if (size <= current.size - (0.7 * Math.log(Math.random()) * (end - Date.now())) / duration) current = { order, size };
  if (current.size < best.size) best = current;
}
writeFileSync(ORDER_FILE, `${best.order.join('\n')}\n`);
console.log(`The new order saves about ${sizeOf(names) - best.size} bytes. Build again to use it.`);
