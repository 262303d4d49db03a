import type { Side } from "@/shared/game/sides";
import { ShortName } from "@/shared/players/ShortName";

/** A side's name at the head of its column of scores. */
export function SideName({ side, sides }: { side: Side; sides: Side[] }) {
  const among = sides.map(({ name }) => name);
  return <ShortName name={side.name} among={among} room={sides.length > 2 ? 4 : 7} />;
}
