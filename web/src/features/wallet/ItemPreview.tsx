import type { Item, Preferences } from "@/shared/api/schema.generated";
import { CardBack } from "@/shared/cards/CardBack";
import { EmojiFace, type FaceName } from "@/shared/graphics/EmojiFace";
import "./item-preview.css";

export type Design = Item | Preferences["card_back"] | Preferences["felt"];

/** A small picture of a card back, a felt or a face. */
export function ItemPreview({ of }: { of: Design }) {
  return (
    <span class="item-preview">
      {of.startsWith("back_") && <CardBack design={of as Preferences["card_back"]} />}
      {of.startsWith("felt_") && <span class="felt-texture" data-felt={of} />}
      {of.startsWith("face_") && <EmojiFace name={of as FaceName} />}
    </span>
  );
}
