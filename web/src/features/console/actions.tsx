import { signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { StaffAction } from "@/shared/api/schema.generated";
import { Form } from "@/shared/forms/Form";
import { me } from "@/shared/session/session";
import { notify, toastMessage } from "@/shared/ui/notify";
import { Sheet } from "@/shared/ui/Sheet";

/** Rises with each action, so that whatever the console shows is read again. */
export const actionsTaken = signal(0);

/** The number of the report that is being handled, with which its actions are logged. */
export const ReportContext = createContext<number | null>(null);

export const isMe = (id: string) => me.value?.player.id === id;

export const isOperator = () => me.value?.role === "operator";

interface Props {
  label: string;
  /** Names the action and its subject, as in "Ban Ann". */
  title: string;
  text: string;
  isGrave?: boolean;
  /** For a reason that players will read. */
  reasonLabel?: string;
  send(body: StaffAction, field: (name: string) => string): Promise<unknown>;
  /** Fields besides the reason. */
  children?: ComponentChildren;
}

/** A button for one of the staff's actions, which first asks for the reason. */
export function Action({ label, title, text, isGrave, reasonLabel, send, children }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  const report = useContext(ReportContext);

  function open() {
    toastMessage.value = null; // Or the last action's "Done." would show in this one's sheet.
    setIsOpen(true);
  }

  async function submit(field: (name: string) => string) {
    await send({ reason: field("reason"), report }, field);
    setIsOpen(false);
    notify("Done.");
    actionsTaken.value++;
  }

  return (
    <>
      <button type="button" class="button small" onClick={open}>
        {label}
      </button>
      {isOpen && (
        <Sheet title={title} onClose={() => setIsOpen(false)}>
          <Form submit={label} tone={isGrave ? "danger" : "gold"} action={submit}>
            <p>{text}</p>
            {children}
            <label class="field">
              {reasonLabel ?? "Reason, for the log"}
              <input type="text" name="reason" required maxLength={200} autocomplete="off" />
            </label>
          </Form>
        </Sheet>
      )}
    </>
  );
}
