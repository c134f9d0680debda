// Properties that only core's own code sees, which the build shortens. A page's minifier cannot know that they are safe
// to rename. src/internal-names.test.ts checks that none is public, stored, or another library's.
import { types } from '@babel/core';

/** The most used come first, and get one letter. */
export const INTERNAL_NAMES = `
  tables enable bench heap machine mark supply cellsIn words takePlanes addList referee kinds memoryAt working nextId
  takeWords numberAt addRecord drawing load history undone isSeen recorder plane layersAt minimum maximum now
  additionalProperties translate stride opening anyOf properties tiles firstValues layerPlanes planes states commit
  outbox minItems maxItems required propertyNames maxLength nextTable planeWords outside supplies falls publish keyWords
  addTablePlane loadTables loadSupply hasFlag hasFixed records endless seen enum
`
  .trim()
  .split(/\s+/);

/** In order of frequency in minified code. The source has an `x` and a `y` of its own. */
const LETTERS = [...'etnriaoscludfpmhgvbSCwTEDOkAjMNPFILRzBVHUWGKqJYXZQ'];
const SHORT = [...LETTERS, ...['e', 'n', 'r'].flatMap((first) => LETTERS.map((second) => first + second))];
const shortNames = new Map(INTERNAL_NAMES.map((name, index) => [name, SHORT[index]]));
const taken = new Set(shortNames.values());

function shorten(node, part) {
  const { name } = node[part];
  if (node.computed) return;
  if (taken.has(name)) throw new Error(`the property ${name} would clash with a shortened one`);
  if (!shortNames.has(name)) return;
  node[part] = { ...types.identifier(shortNames.get(name)), loc: node[part].loc };
  if (node.shorthand) node.shorthand = false;
}

export const shortenInternalNames = {
  'MemberExpression|OptionalMemberExpression': ({ node }) => shorten(node, 'property'),
  'Property|Method': ({ node }) => shorten(node, 'key'),
};
