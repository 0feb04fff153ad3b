import { Clipboard } from '@angular/cdk/clipboard';

/** Offers a link in the share sheet, and copies it where there is none. Call it during a click. */
export async function shareOrCopy(
  link: {
    readonly url: string;
    readonly text: string;
  },
  clipboard: Pick<Clipboard, 'copy'>,
): Promise<'offered' | 'copied' | 'refused'> {
  try {
    // eslint-disable-next-line compat/supported -- Firefox copies instead
    await navigator.share(link);
    return 'offered';
  } catch (error) {
    // The player closed the sheet, or a double click found it open.
    if (/^(Abort|InvalidState)Error$/.test((error as Error).name)) return 'offered';
  }
  return clipboard.copy(link.url) ? 'copied' : 'refused';
}
