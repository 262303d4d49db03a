import { useRef } from "preact/hooks";
import { copyFrom } from "@/shared/device/clipboard";
import { baseUrl } from "@/shared/socket/socket";
import { notify } from "./notify";
import "./share-link.css";

interface Props {
  path: string;
  label?: string;
  /** The title for the device's share sheet. */
  title?: string;
  /** Goes before the link. */
  text?: string;
}

export function ShareLink({
  path,
  label = "Invite link",
  title = "Play Spades with me",
  text,
}: Props) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const url = baseUrl.value.replace(/\/$/, "") + path;

  async function copy() {
    const copied = field.current && (await copyFrom(field.current));
    notify(copied ? "Link copied." : "The link is selected. Copy it from there.");
  }

  // Closing the share sheet rejects the promise, and is no failure.
  const share = () => navigator.share({ title, text, url }).catch(() => {});

  return (
    <div class="field field-with-button">
      {text ? (
        <textarea ref={field} aria-label={label} readOnly rows={3} value={`${text}\n${url}`} />
      ) : (
        <input ref={field} type="text" aria-label={label} readOnly value={url} />
      )}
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
