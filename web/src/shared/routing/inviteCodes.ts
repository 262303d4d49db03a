const CODE = /^[2-9A-HJKMNP-TV-Z]{6}$/;
const LINK = /\/([tp])\/([a-z\d]{6})(?![a-z\d])/i;
const NAMED = /code\W+(?:is\W+)?([a-z\d]{3}\W?[a-z\d]{3})(?![a-z\d])/i;

/** As the server reads a code: letter case, spaces and punctuation don't matter. */
export const readCode = (typed: string) =>
  typed
    .normalize("NFKC")
    .replace(/[^a-z\d]/gi, "")
    .toUpperCase();

/** The page for a code, a link, or a whole message that holds either. Null if there is none. */
export function invitePathIn(text: string): string | null {
  const [, kind, linked] = LINK.exec(text) ?? [];
  if (kind && linked) return `/${kind.toLowerCase()}/${readCode(linked)}`;
  const words = text.split(/\s+/);
  const capitals = words.filter((word) => word === word.toUpperCase());
  const likeliestLast = [...words, ...capitals, NAMED.exec(text)?.[1] ?? "", text];
  const code = likeliestLast.map(readCode).findLast((each) => CODE.test(each));
  return code ? `/t/${code}` : null;
}
