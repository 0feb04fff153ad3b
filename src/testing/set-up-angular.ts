import 'fake-indexeddb/auto';
import { UUID } from 'node:crypto';
import { TextDecoder, TextEncoder } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { BroadcastChannel } from 'node:worker_threads';
import { setupZonelessTestEnv } from 'jest-preset-angular/setup-env/zoneless';
import { v4 } from 'uuid';
import { seededRandom } from '../app/core/engine/random';
import { countOnlyIdleTime, untilIdle } from './idle-timers';

const nothing = (): void => undefined;

// What browsers have and jsdom lacks. Nothing is laid out here, so nothing resizes or scrolls.
Object.assign(globalThis, {
  BroadcastChannel,
  TextDecoder,
  TextEncoder,
  structuredClone: (value: unknown): unknown => deserialize(serialize(value)),
  matchMedia: (media: string) =>
    Object.assign(new EventTarget(), {
      media,
      matches: false,
      addListener: nothing,
      removeListener: nothing,
    }),
  ResizeObserver: class {
    observe = nothing;
    unobserve = nothing;
    disconnect = nothing;
  },
  PointerEvent: class extends MouseEvent {
    constructor(type: string, init: PointerEventInit = {}) {
      super(type, init);
      const { pointerId = 0, pointerType = '', isPrimary = false } = init;
      Object.assign(this, { pointerId, pointerType, isPrimary });
    }
  },
  scrollTo: nothing,
  scrollBy: nothing,
});
Object.assign(Element.prototype, { scrollTo: nothing, scrollBy: nothing, scrollIntoView: nothing });

countOnlyIdleTime();
setupZonelessTestEnv({ errorOnUnknownElements: true, errorOnUnknownProperties: true });

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  localStorage.clear();
  sessionStorage.clear();
  // A game's id seeds its mines, so this deals a test the same boards on every run.
  const random = seededRandom('specs');
  jest
    .spyOn(crypto, 'getRandomValues')
    .mockImplementation((bytes) => (bytes as Uint8Array).map(() => random(256)));
  jest.spyOn(crypto, 'randomUUID').mockImplementation(() => v4({}) as UUID);
});

afterEach(() => jest.restoreAllMocks());

// Writes that the last test left under way would keep Jest's worker from exiting.
afterAll(untilIdle);
