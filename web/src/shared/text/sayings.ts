import type { Saying } from "@/shared/api/schema.generated";
import type { FaceName } from "@/shared/graphics/EmojiFace";

export const SAYINGS: Record<Saying, string> = {
  hello: "Hello!",
  good_luck: "Good luck!",
  well_played: "Well played",
  thanks: "Thanks!",
  sorry: "Sorry!",
  oops: "Oops",
  so_close: "So close!",
  good_game: "Good game",
  face_smile: "Smile",
  face_laugh: "Laugh",
  face_wow: "Wow",
  face_sad: "Sad",
  face_thinking: "Thinking",
  face_cool: "Cool",
  face_party: "Party",
  face_crown: "Crown",
};

export const isFace = (saying: Saying): saying is FaceName => saying.startsWith("face_");
