/** What every reader of outside input returns: the value, or why the input was refused. */
export type Result<T, E> = { readonly value: T } | { readonly error: E };

/** Thrown from deep in a reader to abandon its input. Each reader has a subclass of its own. */
export abstract class BadInput<E> extends Error {
  constructor(readonly error: E) {
    super('The input was refused.');
  }
}

type BadInputClass<E> = new (error: E) => BadInput<E>;

/** Runs a reader, and returns its value or its refusal. */
export function attempt<T, E>(kind: BadInputClass<E>, read: () => T): Result<T, E> {
  try {
    return { value: read() };
  } catch (thrown) {
    return errorIn(kind, thrown);
  }
}

/** Returns a caught refusal. Rethrows anything else, so that a bug never passes for bad input. */
export function errorIn<E>(kind: BadInputClass<E>, thrown: unknown): { readonly error: E } {
  if (thrown instanceof kind) return { error: thrown.error };
  throw thrown;
}
