// Makes the parts of the engine that only searches need wait for the flag in src/shortcuts.ts, so that a page with no
// kernel can drop them. The source cannot ask for the flag itself, since AssemblyScript compiles it too.
// The patterns match tsc's output, which names each enum member in a comment. One that stops matching only costs bytes.
import { template } from '@babel/core';

/** Where these hold, the engine takes its general way, which is right for any level. They are made to hold. */
const TRUE_WITHOUT_KERNEL = [
  /^isRecording\(\)$/,
  /^uses\([^)]*Feature\.OddMatches[^)]*\)$/,
  /^word\([^)]*Setting\.MinRun \*\/\) !== 3$/,
];
/** Listing moves the general way would double the time of a game's move. */
const ALWAYS_QUICK = /moves\.js$/;

const ZERO_WITHOUT_KERNEL = [
  // Only a kernel sets these, and only for one does `makeSupply` offer the feeds.
  /^word\([^)]*Turn\.OnlyCertain \*\/\)$/,
  /^hasFlag\(\d+ \/\* Flag\.NoChance \*\/\)$/,
  /^(feeds|\(feeds & [^)]*Feed\.(Random|Queued) \*\/\)) !== 0$/,
  /^(streamsOf|countUp)\(/,
  // Only a kernel reads the tallies and the footprint.
  /^addToFootprint\(/,
  /^addTo\(\d+ \/\* Tally\./,
  /^tallyShapes\(/,
];

export const guardShortcuts = (file, flagFile) => ({
  Program({ node }) {
    node.body.unshift(template.statement.ast(`import { hasShortcuts } from ${JSON.stringify(flagFile)};`));
  },
  'CallExpression|BinaryExpression'(path) {
    const isAmong = (patterns) => patterns.some((pattern) => pattern.test(path.getSource()));
    if (isAmong(ZERO_WITHOUT_KERNEL)) path.replaceWith(template.expression.ast`hasShortcuts ? ${path.node} : 0`);
    else if (isAmong(TRUE_WITHOUT_KERNEL) && !ALWAYS_QUICK.test(file))
      path.replaceWith(template.expression.ast`!hasShortcuts || ${path.node}`);
    else return;
    path.skip();
  },
});
