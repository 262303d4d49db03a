import { useState } from "preact/hooks";
import { api } from "../api/api";
import { me } from "../player/session";
import { Form } from "../ui/Form";
import { PasswordField } from "../ui/fields";
import { Sheet } from "../ui/Sheet";
import { counted } from "../words/numbers";
import type { Field } from "./credentials";
import { newCodes } from "./NewCodes";

/** How many an account has left, and the way to new ones. */
export function RecoveryCodes({ left }: { left: number }) {
  const [isAsking, setIsAsking] = useState(false);

  async function renew(field: Field) {
    const { recovery_codes } = await api.renewRecoveryCodes({ password: field("password") });
    setIsAsking(false);
    newCodes.value = recovery_codes;
    me.value = me.value && { ...me.value, recovery_codes_left: recovery_codes.length };
  }

  return (
    <>
      <h3>Recovery codes</h3>
      <p class={left > 0 ? "quiet" : "bad"}>
        {left > 0
          ? `You have ${counted(left, "code")} left. Each sets a new password, if you forget yours.`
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
