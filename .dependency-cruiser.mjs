/** A folder of src/app may import only itself and those before it. */
const LAYERS = [
  'engine',
  'input',
  'solver',
  'replay',
  'platform',
  'i18n',
  'ui',
  'board',
  'settings',
  'analysis',
  'records',
  'game',
  'help',
  'pages',
  'shell',
];
const PURE = `^src/app/(${LAYERS.slice(0, 4).join('|')})/`;
const TESTS = '\\.spec\\.ts$|^src/testing/';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const source = (path) => ({ path, pathNot: TESTS });

export default {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('no-unresolved', {}, { couldNotResolve: true }),
    ...LAYERS.map((layer, index) =>
      rule(`${layer}-imports-up`, source(`^src/app/${layer}/`), {
        path: '^src/',
        pathNot: `^src/app/(${LAYERS.slice(0, index + 1).join('|')})/`,
      }),
    ),
    rule('pure-knows-no-framework', source(PURE), {
      pathNot: '^src/|node_modules/(pure-rand|valibot)/',
    }),
    rule('board-knows-no-store', source('^src/app/board/'), { path: 'node_modules/@ngrx/' }),
    rule('pages-stand-alone', source('^src/app/pages/([^/]+)/'), {
      path: '^src/app/pages/',
      pathNot: '^src/app/pages/$1/',
    }),
    rule('command-is-over-the-pure-folders', source('^src/cli/'), {
      path: '^src/(app|testing)/',
      pathNot: PURE,
    }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
