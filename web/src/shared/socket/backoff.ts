const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 4000;

/** The wait before a retry. The jitter keeps a gateway's players from all returning at once. */
export function backoffMs(failures: number, random = Math.random): number {
  const ceiling = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** failures);
  return (ceiling * (1 + random())) / 2;
}
