/** Hands the player a file to save. */
export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // Safari reads the address only after the click returns.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
