import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { copyFrom } from "@/shared/device/clipboard";
import { saveFile } from "@/shared/device/download";
import { Switch } from "@/shared/forms/fields";
import { Icon } from "@/shared/graphics/Icon";
import { me } from "@/shared/session/session";
import { notify } from "@/shared/ui/notify";
import { Sheet } from "@/shared/ui/Sheet";
import "./recovery-codes-dialog.css";

/** Recovery codes that the server has just given, and will not give again. */
export const newRecoveryCodes = signal<string[]>([]);

/** Shown over any page, so that the back button can't lose the codes. */
export function RecoveryCodesDialog() {
  return newRecoveryCodes.value.length > 0 ? <CodesSheet codes={newRecoveryCodes.value} /> : null;
}

function CodesSheet({ codes }: { codes: string[] }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [areSaved, setAreSaved] = useState(false);
  const lines = codes.join("\n");

  useEffect(() => {
    const confirmUnload = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", confirmUnload);
    return () => removeEventListener("beforeunload", confirmUnload);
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
    newRecoveryCodes.value = [];
  }

  return (
    <Sheet title="Save your recovery codes">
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
