const tests = '\\.test\\.tsx?$|/testing/';
const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from, pathNot: tests }, to });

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
    forbid('apps-stay-apart', '^apps/([^/]+)/src/', { path: '^apps/', pathNot: '^apps/$1/' }),
    forbid('public-entry-points-only', '^((?:packages|apps)/[^/]+)/src/', {
      path: '^packages/[^/]+/src/',
      pathNot: '^$1/',
    }),
    forbid('libraries-need-no-node', '^packages/[^/]+/src/', { dependencyTypes: ['core'] }),
    forbid('kernel-has-no-rxjs', '^packages/core/src/(engine|mechanics|compile|kernel|rules|level)/', {
      path: 'rxjs|^packages/core/src/game/',
    }),
    forbid('game-has-no-file-parsers', '^packages/core/src/(engine|mechanics|compile|kernel|rules|level|game)/', {
      path: '^packages/core/src/files/',
    }),
    forbid('no-cycles', '/src/', { circular: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules|/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};
