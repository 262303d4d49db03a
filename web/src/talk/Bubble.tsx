import type { Saying } from "../api/generated";
import { Face } from "../art/Face";
import { isFace, SAYINGS } from "./sayings";
import "./talk.css";

export function Bubble({ saying }: { saying: Saying }) {
  return <div class="bubble">{isFace(saying) ? <Face name={saying} /> : SAYINGS[saying]}</div>;
}
