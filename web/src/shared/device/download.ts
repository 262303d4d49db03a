const KEPT_FOR_MS = 60_000;

export function saveFile(name: string, content: string | Blob, type: string) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([content], { type }));
  anchor.download = name;
  anchor.click();
  // Safari reads the URL only after the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(anchor.href), KEPT_FOR_MS);
}
