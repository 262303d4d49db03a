import { useState } from "preact/hooks";
import { balance } from "@/features/wallet";
import { api } from "@/shared/api/client";
import { ActionButton } from "@/shared/forms/ActionButton";
import { Form } from "@/shared/forms/Form";
import { PasswordField, RadioGroup, TextField } from "@/shared/forms/fields";
import { mayAbandonPlace } from "@/shared/seating/confirmLeaving";
import { endSession, me } from "@/shared/session/session";
import { plural } from "@/shared/text/format";
import { changePassword, createAccount } from "./accountActions";
import { credentials, type Field, NewPasswordField } from "./credentialFields";
import { newRecoveryCodes } from "./RecoveryCodesDialog";
import { RecoveryCodesStatus } from "./RecoveryCodesStatus";
import { SignInForm } from "./SignInForm";

export function GuestPanel() {
  const [isNew, setIsNew] = useState(true);

  async function register(field: Field) {
    newRecoveryCodes.value = await createAccount(credentials(field));
  }

  return (
    <>
      <h2>You're playing as a guest</h2>
      <RadioGroup
        label="Do you have an account?"
        value={isNew}
        options={[
          [true, "Not yet"],
          [false, "Yes"],
        ]}
        onChange={setIsNew}
      />
      {isNew ? (
        <Form submit="Create account" action={register}>
          <small>
            Add a username and password to keep your chips, and to play from any device.
          </small>
          <TextField
            label="Username"
            name="username"
            autocomplete="username"
            minLength={3}
            maxLength={24}
          />
          <NewPasswordField label="Password" name="password" />
        </Form>
      ) : (
        <SignInForm
          to="/"
          warning={`Signing in leaves this guest behind for good, with ${belongings()}.`}
        />
      )}
    </>
  );
}

export function SignedInPanel({ username }: { username: string }) {
  async function change(field: Field, form: HTMLFormElement) {
    newRecoveryCodes.value = await changePassword(username, {
      current_password: field("current"),
      new_password: field("new"),
    });
    form.reset();
  }

  return (
    <>
      <h2>
        Signed in as <bdi>{username}</bdi>
      </h2>
      <ActionButton action={signOut}>Sign out</ActionButton>
      <RecoveryCodesStatus left={me.value?.recovery_codes_left ?? 0} />
      <h3>Password</h3>
      <Form
        submit="Change password"
        tone="plain"
        done="Your password is changed. Your other devices are signed out, and your old recovery codes no longer work."
        action={change}
      >
        <PasswordField label="Current password" name="current" autocomplete="current-password" />
        <NewPasswordField label="New password" name="new" />
      </Form>
    </>
  );
}

async function signOut() {
  if (await mayAbandonPlace("Sign out")) await endSession(() => api.delete("/sessions/current"));
}

function belongings(): string {
  if (!balance.value) return "its chips, gems and past games";
  const { chips, gems } = balance.value;
  return `its ${plural(chips, "chip")}, ${plural(gems, "gem")} and past games`;
}

export function DeleteAccountForm({ hasPassword }: { hasPassword: boolean }) {
  const deleteAccount = (field: Field) =>
    endSession(() =>
      api.delete("/me", { body: { password: hasPassword ? field("password") : null } }),
    );
  return (
    <Form submit="Delete for good" tone="danger" action={deleteAccount}>
      <p>
        This deletes your player, with {belongings()}. Your name is removed from other players'
        games, and you start again as a new guest. This can't be undone.
      </p>
      {hasPassword && (
        <PasswordField label="Password" name="password" autocomplete="current-password" />
      )}
    </Form>
  );
}
