/** Offers a link in the share sheet, and copies it where there is none. Call it during a click. */
export async function shareOrCopy(link: {
  readonly url: string;
  readonly text: string;
}): Promise<'offered' | 'copied' | 'refused'> {
  try {
    // eslint-disable-next-line compat/supported -- Firefox copies instead
    await navigator.share(link);
    return 'offered';
  } catch (error) {
    // The player closed the sheet, or a double click found it open.
    if (/^(Abort|InvalidState)Error$/.test((error as Error).name)) return 'offered';
  }
  return (await copyText(link.url)) ? 'copied' : 'refused';
}

/** False when the player refuses, or on plain HTTP, which has no clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
