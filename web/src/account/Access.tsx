import { useState } from "preact/hooks";
import { api } from "../api/api";
import { me, startAfresh } from "../player/session";
import { ActionButton } from "../ui/ActionButton";
import { Form } from "../ui/Form";
import { Choice, PasswordField, TextField } from "../ui/fields";

const SHORTEST_PASSWORD = 8;

type Field = (name: string) => string;

const credentials = (field: Field) => ({
  username: field("username"),
  password: field("password"),
});

export function GuestAccess() {
  const [isNew, setIsNew] = useState(true);

  async function register(field: Field) {
    me.value = await api.openAccount(credentials(field));
  }
  async function signIn(field: Field) {
    startAfresh((await api.signIn(credentials(field))).token);
  }

  return (
    <>
      <h2>You're playing as a guest</h2>
      <Choice
        label="Do you have an account?"
        value={isNew}
        options={[
          [true, "Not yet"],
          [false, "Yes"],
        ]}
        onChange={setIsNew}
      />
      {isNew ? (
        <Form key="new" submit="Create account" action={register}>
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
          <PasswordField
            label="Password (8 characters or more)"
            name="password"
            autocomplete="new-password"
            minLength={SHORTEST_PASSWORD}
          />
        </Form>
      ) : (
        <Form key="known" submit="Sign in" action={signIn}>
          <small>Signing in leaves this guest, and its chips, behind.</small>
          <TextField label="Username" name="username" autocomplete="username" />
          <PasswordField label="Password" name="password" autocomplete="current-password" />
        </Form>
      )}
    </>
  );
}

export function MemberAccess({ username }: { username: string }) {
  async function changePassword(field: Field, form: HTMLFormElement) {
    await api.changePassword({ current_password: field("current"), new_password: field("new") });
    form.reset();
  }
  async function signOut() {
    await api.signOut();
    startAfresh(null);
  }

  return (
    <>
      <h2>
        Signed in as <bdi>{username}</bdi>
      </h2>
      <Form
        submit="Change password"
        tone="plain"
        done="Your password is changed."
        action={changePassword}
      >
        <PasswordField label="Current password" name="current" autocomplete="current-password" />
        <PasswordField
          label="New password"
          name="new"
          autocomplete="new-password"
          minLength={SHORTEST_PASSWORD}
        />
      </Form>
      <ActionButton action={signOut}>Sign out</ActionButton>
    </>
  );
}

export function Deletion({ hasPassword }: { hasPassword: boolean }) {
  async function erase(field: Field) {
    await api.deleteAccount({ password: hasPassword ? field("password") : null });
    startAfresh(null);
  }
  return (
    <Form submit="Delete for good" tone="danger" action={erase}>
      <p>
        Your profile, chips, gems and unlocks go with it, though games that you played keep your
        name. This can't be undone.
      </p>
      {hasPassword && (
        <PasswordField label="Password" name="password" autocomplete="current-password" />
      )}
    </Form>
  );
}
