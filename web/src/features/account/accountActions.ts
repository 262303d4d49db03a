import { api } from "@/shared/api/client";
import { untilAnswered } from "@/shared/api/lostReplies";
import type { Credentials, PasswordChange, Recovery } from "@/shared/api/schema.generated";
import { adoptSession } from "@/shared/session/cookie";
import { me, sessionSync } from "@/shared/session/session";

// If a reply is lost, each of these finds out what happened, and ends as it would have.

/** Returns the new account's recovery codes. */
export async function createAccount(credentials: Credentials): Promise<string[]> {
  const { recovery_codes = [], ...account } = await untilAnswered(
    () => api.post("/me/account", { body: credentials }),
    ["has_account"],
    async () => {
      const codes = await renewCodes(credentials.password);
      return { ...(await api.get("/me")), recovery_codes: codes };
    },
  );
  me.value = account;
  return recovery_codes;
}

/** Returns the recovery codes that replace the old ones. */
export async function changePassword(username: string, change: PasswordChange): Promise<string[]> {
  const password = change.new_password;
  let codes: string[] = [];
  await sessionSync.run(async () => {
    codes = await untilAnswered(
      async () => {
        const changed = await api.put("/me/password", { body: change });
        await adoptSession(changed);
        return changed.recovery_codes;
      },
      ["signed_out", "wrong_password"],
      async () => {
        await adoptSession(await signIn({ username, password }));
        return renewCodes(password);
      },
    );
  });
  me.value = me.value && { ...me.value, recovery_codes_left: codes.length };
  return codes;
}

export const signIn = (credentials: Credentials) => api.post("/sessions", { body: credentials });

export const recover = (recovery: Recovery) =>
  untilAnswered(
    () => api.post("/recoveries", { body: recovery }),
    ["wrong_code"],
    () => signIn({ username: recovery.username, password: recovery.new_password }),
  );

export async function renewCodes(password: string): Promise<string[]> {
  const { recovery_codes } = await untilAnswered(() =>
    api.post("/me/recovery-codes", { body: { password } }),
  );
  me.value = me.value && { ...me.value, recovery_codes_left: recovery_codes.length };
  return recovery_codes;
}
