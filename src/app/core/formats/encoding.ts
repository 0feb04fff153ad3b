// Firefox's encoding detector. It is 267 kB, so only the file worker and the command load this.
// The package's wrapper needs a bundler plugin, and Angular bundles workers without plugins, so
// the WebAssembly is bundled as bytes and called directly. Those functions are private to the
// package, so package.json pins its version.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import * as chardetng from 'chardetng-wasm/dist/chardetng_wasm_bg.wasm';
import { latin1 } from './text';

const { default: code } = chardetng as unknown as { default: BufferSource };
const wasm = new WebAssembly.Instance(new WebAssembly.Module(code), {
  './chardetng_wasm_bg.js': {
    __wbindgen_throw: () => {
      throw new Error('The encoding detector failed.');
    },
  },
}).exports as unknown as typeof chardetng;

/** Room for the address and the length of the detector's answer. */
const answer = wasm.__wbindgen_malloc(8);

/** Returns the name of the likeliest encoding of these bytes. */
export function detectEncoding(bytes: Uint8Array): string {
  const [isLast, defaultDomain, allowUtf8] = [1, 0, 1];
  const detector = wasm.encodingdetector_new();
  const input = wasm.__wbindgen_malloc(bytes.length);
  new Uint8Array(wasm.memory.buffer).set(bytes, input);
  wasm.encodingdetector_feed(detector, input, bytes.length, isLast); // frees `input`
  wasm.encodingdetector_guess(answer, detector, defaultDomain, 0, allowUtf8);
  const [start, length] = new Uint32Array(wasm.memory.buffer, answer, 2);
  const name = latin1(new Uint8Array(wasm.memory.buffer, start, length));
  wasm.__wbindgen_free(start, length);
  wasm.__wbg_encodingdetector_free(detector);
  return name;
}

/** Decodes a replay's text by its BOM, else as the file declares, else as the detector finds. */
export function decodeText(bytes: Uint8Array, declared?: string | null): string {
  return legacyHookDecode(bytes, declared ?? detectEncoding(bytes));
}
