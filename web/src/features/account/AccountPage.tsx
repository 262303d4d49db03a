import { useState } from "preact/hooks";
import { PreferencesForm } from "@/features/preferences";
import { ReportForm } from "@/features/report-problem";
import { playerPath } from "@/shared/routing/routes";
import { me } from "@/shared/session/session";
import { Sheet } from "@/shared/ui/Sheet";
import { DeleteAccountForm, GuestPanel, SignedInPanel } from "./AccountPanels";
import { ProfileForm } from "./ProfileForm";

export function AccountPage() {
  const [sheet, setSheet] = useState<"report" | "delete" | null>(null);
  if (!me.value) return null;
  const { player, username, role } = me.value;
  const close = () => setSheet(null);
  return (
    <>
      <div class="row">
        <h1>Account</h1>
        <div class="row">
          {role && (
            <a class="button" href="/console">
              Console
            </a>
          )}
          <a class="button" href={playerPath(player.id)}>
            Your profile
          </a>
        </div>
      </div>
      <div class="columns">
        <ProfileForm player={player} />
        <section class="panel stack">
          {username ? <SignedInPanel username={username} /> : <GuestPanel />}
        </section>
        <section class="panel stack">
          <h2>Preferences</h2>
          <PreferencesForm />
        </section>
      </div>
      <div class="row">
        <button type="button" class="button small" onClick={() => setSheet("report")}>
          Report a problem
        </button>
        <button type="button" class="button small" onClick={() => setSheet("delete")}>
          Delete account
        </button>
      </div>
      {sheet === "report" && (
        <Sheet title="Report a problem" onClose={close}>
          <ReportForm />
        </Sheet>
      )}
      {sheet === "delete" && (
        <Sheet title="Delete your account?" onClose={close}>
          <DeleteAccountForm hasPassword={username !== null} />
        </Sheet>
      )}
    </>
  );
}
