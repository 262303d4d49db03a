import type { Item, Preferences } from "../api/generated";
import { Face, type FaceName } from "../art/Face";
import { CardBack } from "../cards/CardBack";
import "./sample.css";

export type Look = Item | Preferences["card_back"] | Preferences["felt"];

/** A small picture of a card back, a felt or a face. */
export function Sample({ of }: { of: Look }) {
  return (
    <span class="sample">
      {of.startsWith("back_") && <CardBack design={of as Preferences["card_back"]} />}
      {of.startsWith("felt_") && <span class="cloth" data-felt={of} />}
      {of.startsWith("face_") && <Face name={of as FaceName} />}
    </span>
  );
}
