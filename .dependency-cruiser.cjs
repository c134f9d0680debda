const tests = '\\.test\\.tsx?$|/testing/';
const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from, pathNot: tests }, to });

const inCore = (...folders) => `^packages/core/src/(${folders.join('|')})/`;

/** Each of core's folders, and the others that it may import. */
const FLOORS = {
  rules: [],
  level: ['rules'],
  engine: ['mechanics'],
  mechanics: ['engine', 'compile', 'level', 'rules'],
  compile: ['engine', 'mechanics', 'level', 'rules'],
  kernel: ['compile', 'engine', 'mechanics', 'level', 'rules'],
  game: ['kernel', 'words', 'level', 'rules'],
  files: ['link', 'game', 'level', 'rules'],
  link: ['game', 'level', 'rules'],
  audit: ['files', 'game', 'kernel', 'level', 'rules'],
  words: ['level', 'rules'],
};
const STUDIO_PROTOCOL = '^apps/web/src/studio/protocol\\.ts$';
const INSTALLERS = '/(mechanic|layout|ways-out|list)\\.ts';

// Imports run one way: apps -> worker -> solver -> core, and apps -> board -> core.
module.exports = {
  forbidden: [
    forbid('core-stands-alone', '^packages/core/', {
      path: '^(apps|packages/(solver|worker|board))/|@gemfall/(solver|worker|board)',
    }),
    forbid('solver-sees-only-core', '^packages/solver/', {
      path: '^(apps|packages/(worker|board))/|@gemfall/(worker|board)',
    }),
    forbid('worker-sees-no-view', '^packages/worker/', { path: '^(apps|packages/board)/|@gemfall/board' }),
    forbid('board-sees-only-a-game', '^packages/board/src/', {
      path: '^(apps|packages/(solver|worker))/|@gemfall/(solver|worker)|core/(dist/)?(kernel|internal|files|link)|react',
    }),
    // The command serves the studio's page, so the two share the types of what they say to each other.
    forbid('apps-stay-apart', '^apps/([^/]+)/src/', { path: '^apps/', pathNot: ['^apps/$1/', STUDIO_PROTOCOL] }),
    forbid('studio-protocol-is-types', '^apps/cli/', { path: STUDIO_PROTOCOL, dependencyTypesNot: ['type-only'] }),
    forbid('public-entry-points-only', '^((?:packages|apps)/[^/]+)/src/', {
      path: '^packages/[^/]+/src/',
      pathNot: '^$1/',
    }),
    forbid('libraries-need-no-node', '^packages/[^/]+/src/', { dependencyTypes: ['core'] }),
    ...Object.entries(FLOORS).map(([floor, below]) =>
      forbid(`core-floor-${floor}`, inCore(floor), {
        path: '^packages/core/src/([^/]+/|index|internal)',
        pathNot: inCore(floor, ...below),
      }),
    ),
    forbid('only-the-game-has-rxjs', inCore(...Object.keys(FLOORS).filter((floor) => floor !== 'game')), {
      path: 'rxjs',
    }),
    // What AssemblyScript compiles.
    forbid('stages-see-only-the-engine', `${inCore('engine')}|${inCore('mechanics')}.*(?<!${INSTALLERS})$`, {
      path: '^packages/core/src/',
      pathNot: `${inCore('engine')}|${inCore('mechanics')}.*(?<!${INSTALLERS})$`,
    }),
    forbid('no-cycles', '/src/', { circular: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules|/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};
