import { useState } from "preact/hooks";
import { Form } from "@/shared/forms/Form";
import { PasswordField } from "@/shared/forms/fields";
import { plural } from "@/shared/text/format";
import { Sheet } from "@/shared/ui/Sheet";
import { renewCodes } from "./accountActions";
import type { Field } from "./credentialFields";
import { newRecoveryCodes } from "./RecoveryCodesDialog";

/** Shows how many recovery codes are left, with a button to get new ones. */
export function RecoveryCodesStatus({ left }: { left: number }) {
  const [isAsking, setIsAsking] = useState(false);

  async function renew(field: Field) {
    const codes = await renewCodes(field("password"));
    setIsAsking(false);
    newRecoveryCodes.value = codes;
  }

  return (
    <>
      <h3>Recovery codes</h3>
      <p class={left > 0 ? "muted" : "bad"}>
        {left > 0
          ? `You have ${plural(left, "code")} left. Each sets a new password, if you forget yours.`
          : "You have none. Get some now, so that a forgotten password can't cost you this account."}
      </p>
      <button
        type="button"
        class={left > 0 ? "button" : "button gold"}
        onClick={() => setIsAsking(true)}
      >
        Get new codes
      </button>
      {isAsking && (
        <Sheet title="New recovery codes" onClose={() => setIsAsking(false)}>
          <Form submit="Show the codes" action={renew}>
            {left > 0 && <p>The codes that you have now will stop working.</p>}
            <PasswordField label="Password" name="password" autocomplete="current-password" />
          </Form>
        </Sheet>
      )}
    </>
  );
}
