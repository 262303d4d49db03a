import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { copyFrom } from "../device/clipboard";
import { saveFile } from "../device/download";
import { isMyTurn } from "../game/store";
import { me } from "../player/session";
import { Switch } from "../ui/fields";
import { notify } from "../ui/notices";
import { Sheet } from "../ui/Sheet";
import "./new-codes.css";

/** Recovery codes that the server has just given, and will not give again. */
export const newCodes = signal<string[]>([]);

/** Over whatever page is open, so that the back button can't lose them either. */
export function NewCodes() {
  return newCodes.value.length > 0 ? <Codes codes={newCodes.value} /> : null;
}

function Codes({ codes }: { codes: string[] }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [areSaved, setAreSaved] = useState(false);
  const lines = codes.join("\n");

  useEffect(() => {
    const askFirst = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, []);

  async function copy() {
    const copied = field.current && (await copyFrom(field.current));
    notify(copied ? "Codes copied." : "The codes are selected. Copy them from there.");
  }
  function download() {
    const heading = `Spades recovery codes for ${me.value?.username} at ${location.origin}`;
    const text = `${heading}\nEach sets a new password once.\n\n${lines}\n`;
    saveFile("spades-recovery-codes.txt", text, "text/plain");
  }
  function finish() {
    newCodes.value = [];
  }

  return (
    <Sheet title="Save your recovery codes" alert={isMyTurn.value ? "Your turn" : undefined}>
      <p>
        If you forget your password, one of these sets a new one. Keep them somewhere private:{" "}
        <b>they are shown only this once.</b>
      </p>
      <div class="field new-codes">
        <textarea
          ref={field}
          aria-label="Recovery codes"
          readOnly
          rows={codes.length}
          value={lines}
        />
      </div>
      <div class="buttons">
        <button type="button" class="button" onClick={copy}>
          Copy
        </button>
        <button type="button" class="button" onClick={download}>
          <Icon name="download" /> Download
        </button>
      </div>
      <Switch label="I have saved them" value={areSaved} onChange={setAreSaved} />
      <button type="button" class="button gold" disabled={!areSaved} onClick={finish}>
        Done
      </button>
    </Sheet>
  );
}
