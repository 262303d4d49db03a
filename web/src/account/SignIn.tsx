import { useState } from "preact/hooks";
import { api } from "../api/api";
import type { Session } from "../api/generated";
import { goInstead } from "../app/navigation";
import { enter } from "../player/session";
import { Form } from "../ui/Form";
import { PasswordField, TextField } from "../ui/fields";
import { credentials, type Field, NewPasswordField } from "./credentials";

/** By password, or by a recovery code. `to` is the address to go on to. */
export function SignIn({ to, warning }: { to: string; warning?: string }) {
  const [hasForgotten, setHasForgotten] = useState(false);

  async function enterBy(begin: () => Promise<Session>) {
    if ((await enter(begin, to)) === "in_place") goInstead(to);
  }
  const signIn = (field: Field) => enterBy(() => api.signIn(credentials(field)));
  const recover = (field: Field) =>
    enterBy(() =>
      api.recover({ username: field("username"), code: field("code"), new_password: field("new") }),
    );

  return (
    <>
      <Form
        key={String(hasForgotten)}
        submit={hasForgotten ? "Set the password" : "Sign in"}
        action={hasForgotten ? recover : signIn}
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
