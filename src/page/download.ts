/** Hands the browser a file to save. */
export function download(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the data only after asking where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
