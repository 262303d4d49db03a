import { remembered } from "@/shared/device/rememberedValues";

/** Done once the visitor has played a game or the lessons, and needn't be asked if they know Spades. */
export const introduction = remembered("introduction", { isDone: false }, "device");
