import { distinctWithin } from "./distinctNames";

interface Props {
  name: string;
  /** The names that are shown beside it. */
  among: string[];
  /** How many of the widest letters fit on the smallest screen. */
  room: number;
}

/** A name in a place that may cut it short. A screen reader gets all of it. */
export function ShortName({ name, among, room }: Props) {
  const shown = distinctWithin(room, name, among);
  if (shown === name) return <bdi title={name}>{name}</bdi>;
  return (
    <bdi title={name} role="img" aria-label={name}>
      {shown}
    </bdi>
  );
}
