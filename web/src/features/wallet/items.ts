import type { Item } from "@/shared/api/schema.generated";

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

/** Whether it must be unlocked with gems. The classic designs and most faces are free. */
export const isItem = (name: string): name is Item => name in ITEMS;
