import { useState } from "preact/hooks";
import { Form } from "@/shared/forms/Form";
import { PasswordField, TextField } from "@/shared/forms/fields";
import { redirect } from "@/shared/routing/navigation";
import { mayAbandonPlace } from "@/shared/seating/confirmLeaving";
import { isSignedOut, switchSession } from "@/shared/session/session";
import { recover, signIn } from "./accountActions";
import { credentials, type Field, NewPasswordField } from "./credentialFields";

/** Signs in by password or by recovery code, and then goes to the URL `to`. */
export function SignInForm({ to, warning }: { to: string; warning?: string }) {
  const [hasForgotten, setHasForgotten] = useState(false);

  async function submit(field: Field) {
    if (!isSignedOut.value && !(await mayAbandonPlace("Sign in"))) return;
    const begin = () =>
      hasForgotten
        ? recover({ username: field("username"), code: field("code"), new_password: field("new") })
        : signIn(credentials(field));
    if ((await switchSession(begin, to)) === "in_place") redirect(to);
  }

  return (
    <>
      <Form
        key={String(hasForgotten)}
        submit={hasForgotten ? "Set the password" : "Sign in"}
        action={submit}
      >
        {warning && <small>{warning}</small>}
        <TextField label="Username" name="username" autocomplete="username" />
        {hasForgotten ? (
          <>
            <TextField label="Recovery code" name="code" autocomplete="off" />
            <NewPasswordField label="New password" name="new" />
            <small>
              Each of the codes that you saved works once, and signs out your other devices. If you
              have none, ask whoever runs this site.
            </small>
          </>
        ) : (
          <PasswordField label="Password" name="password" autocomplete="current-password" />
        )}
      </Form>
      <button type="button" class="button small" onClick={() => setHasForgotten(!hasForgotten)}>
        {hasForgotten ? "I remember my password" : "Forgot your password?"}
      </button>
    </>
  );
}
