import { deserialize, serialize } from 'node:v8';
import { setupZonelessTestEnv } from 'jest-preset-angular/setup-env/zoneless';

// jsdom lacks structuredClone, which fake-indexeddb needs.
globalThis.structuredClone ??= <T>(value: T): T => deserialize(serialize(value)) as T;

setupZonelessTestEnv({ errorOnUnknownElements: true, errorOnUnknownProperties: true });
