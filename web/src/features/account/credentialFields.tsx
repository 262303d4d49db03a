import { PasswordField } from "@/shared/forms/fields";

const SHORTEST_PASSWORD = 8;

export type Field = (name: string) => string;

export const credentials = (field: Field) => ({
  username: field("username"),
  password: field("password"),
});

export function NewPasswordField({ label, name }: { label: string; name: string }) {
  return (
    <PasswordField
      label={`${label} (${SHORTEST_PASSWORD} characters or more)`}
      name={name}
      autocomplete="new-password"
      minLength={SHORTEST_PASSWORD}
    />
  );
}
