export interface Message {
  readonly url: string;
  readonly text: string;
}

/**
 * Opens the share sheet, and returns false where there is none. Call it during a click. True is no
 * proof of sharing: a closed sheet and one with nowhere to share reject alike.
 */
export async function openShareSheet({ url, text }: Message): Promise<boolean> {
  try {
    // eslint-disable-next-line compat/supported -- Firefox copies instead
    await navigator.share({ url, text });
    return true;
  } catch (error) {
    // The second is a double click, which found the sheet open.
    return /^(Abort|InvalidState)Error$/.test((error as Error).name);
  }
}
