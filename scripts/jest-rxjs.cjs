// Every spec loads RxJS anew, and its one-file build loads far faster than its 200 modules.
const rxjs = require('../node_modules/rxjs/dist/bundles/rxjs.umd.js');

module.exports = { ...rxjs.operators, ...rxjs.testing, ...rxjs };
