/** A random UUID. `crypto.randomUUID` is missing on plain-HTTP hosts, where the game also runs. */
export function newId(): string {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (slot, index: number) =>
    (slot === 'x' ? digits[index] & 15 : 8 + (digits[index] & 3)).toString(16),
  );
}
