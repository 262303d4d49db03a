import { useRef } from "preact/hooks";
import { copyFrom } from "../device/clipboard";
import { baseUrl } from "../link/connection";
import { notify } from "../ui/notices";
import "./invite.css";

interface Props {
  path: string;
  label?: string;
  /** What the device's share sheet says of it. */
  title?: string;
}

export function Invite({ path, label = "Invite link", title = "Play Spades with me" }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const url = baseUrl.value.replace(/\/$/, "") + path;

  async function copy() {
    const copied = field.current && (await copyFrom(field.current));
    notify(copied ? "Link copied." : "The link is selected. Copy it from there.");
  }

  // Closing the share sheet rejects the promise, and is no failure.
  const share = () => navigator.share({ title, url }).catch(() => {});

  return (
    <div class="field invite">
      <input ref={field} type="text" aria-label={label} readOnly value={url} />
      <button type="button" class="button" onClick={copy}>
        Copy
      </button>
      {"share" in navigator && (
        <button type="button" class="button" onClick={share}>
          Share
        </button>
      )}
    </div>
  );
}
