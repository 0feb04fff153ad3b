import { Resource, WritableSignal, linkedSignal } from '@angular/core';

/** Holds what is set until `source` changes, and is undefined otherwise. */
export function untilChange<T>(source: () => unknown): WritableSignal<T | undefined> {
  return linkedSignal<unknown, T | undefined>({ source, computation: () => undefined });
}

/** Returns undefined for a resource that has failed, whose `value` throws. */
export function valueOf<T>(resource: Resource<T | undefined>): T | undefined {
  return resource.hasValue() ? resource.value() : undefined;
}
