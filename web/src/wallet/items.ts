import type { Item } from "../api/generated";

export const ITEMS: Record<Item, string> = {
  back_aurora: "Aurora",
  back_ember: "Ember",
  back_royal: "Royal",
  felt_ocean: "Ocean",
  felt_wine: "Wine",
  felt_slate: "Slate",
  face_cool: "Cool",
  face_party: "Party",
  face_crown: "Crown",
};

/** Whether it takes gems. The classic back and felt, and most faces, are everyone's. */
export const isItem = (name: string): name is Item => name in ITEMS;
