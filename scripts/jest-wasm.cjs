// Gives Jest a .wasm file as its bytes, as the builds' "binary" loader does.
module.exports = {
  process: (_text, path) => ({
    code: `exports.__esModule = true;
      exports.default = require('node:fs').readFileSync(${JSON.stringify(path)});`,
  }),
};
