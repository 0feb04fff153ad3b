/** A folder of src/app may import only itself and those before it. */
const LAYERS = [
  'core/engine',
  'core/input',
  'core/formats',
  'core/solver',
  'core/picture',
  'core/variants',
  'core/records',
  'core/coach',
  'platform',
  'i18n',
  'ui',
  'settings',
  'workers',
  'board',
  'playback',
  'storage',
  'game',
  'links',
  'add-ons',
  'features',
  'shell',
];
const PURE = '^src/app/core/';
const RESULT = '^src/app/core/result\\.ts$';
const TESTS = '\\.spec\\.ts$|^src/testing/';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const source = (path) => ({ path, pathNot: TESTS });

export default {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    {
      ...rule('no-folder-cycles', { pathNot: '^src/testing' }, { circular: true }),
      scope: 'folder',
    },
    rule(
      'game-has-one-way-in',
      { path: '^src/', pathNot: [TESTS, '^src/app/game/'] },
      { path: '^src/app/game/', pathNot: '^src/app/game/index\\.ts$' },
    ),
    rule('no-unresolved', {}, { couldNotResolve: true }),
    ...LAYERS.map((layer, index) =>
      rule(`${layer}-imports-up`, source(`^src/app/${layer}/`), {
        path: '^src/',
        pathNot: [RESULT, `^src/app/(${LAYERS.slice(0, index + 1).join('|')})/`],
      }),
    ),
    rule('pure-knows-no-framework', source(PURE), {
      pathNot:
        '^src/|node_modules/(pure-rand|valibot|es-toolkit|d3-array|@exodus/bytes|chardetng-wasm|uint8-varint|fflate|uuid|unicode-segmenter)/',
    }),
    rule(
      'only-workers-and-command-load-the-detector',
      { path: '^src/app/', pathNot: [TESTS, '^src/app/(core/formats|workers)/'] },
      { path: '^src/app/core/formats/(read|encoding)\\.ts$', dependencyTypesNot: ['type-only'] },
    ),
    rule('board-knows-no-store', source('^src/app/board/'), { path: 'node_modules/@ngrx/' }),
    rule('features-stand-alone', source('^src/app/features/([^/]+)/'), {
      path: '^src/app/features/',
      pathNot: '^src/app/features/$1/',
    }),
    rule('command-is-over-core', source('^src/cli/'), {
      path: '^src/(app|testing)/',
      pathNot: PURE,
    }),
  ],
  options: {
    exclude: { path: TESTS },
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
