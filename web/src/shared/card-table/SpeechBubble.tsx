import type { Saying } from "@/shared/api/schema.generated";
import { EmojiFace } from "@/shared/graphics/EmojiFace";
import { isFace, SAYINGS } from "@/shared/text/sayings";
import "./speech-bubble.css";

export function SpeechBubble({ saying }: { saying: Saying }) {
  return (
    <div class="speech-bubble">
      {isFace(saying) ? <EmojiFace name={saying} /> : SAYINGS[saying]}
    </div>
  );
}
