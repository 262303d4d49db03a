const LETTERS_KEPT = 2;

const letters = (name: string) =>
  Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);

/**
 * The name as it is shown where only `room` letters are sure to fit. If another name begins with
 * the same letters, the middle gives way, so that the difference shows: "Gr…Smith", "Gr…Jones".
 */
export function distinctWithin(room: number, name: string, among: string[]): string {
  const own = letters(name);
  const shared = among
    .filter((other) => other !== name)
    .map((other) => sharedStart(own, letters(other)));
  const differsAt = Math.max(0, ...shared);
  if (differsAt < room || own.length <= room) return name;
  const wordStart = own.lastIndexOf(" ", Math.min(differsAt, own.length - 1)) + 1;
  // Beside the ellipsis and the letter that differs.
  const spare = room - 2;
  const leftOver = spare - (differsAt - wordStart);
  const showsWord = wordStart > 0 && leftOver >= 0;
  const kept = Math.min(LETTERS_KEPT, showsWord ? leftOver : spare);
  const from = Math.min(showsWord ? wordStart : differsAt - (spare - kept), own.length - 1);
  return [...own.slice(0, kept), "…", ...own.slice(from)].join("");
}

function sharedStart(one: string[], other: string[]): number {
  const at = one.findIndex((letter, index) => letter !== other[index]);
  return at < 0 ? one.length : at;
}
