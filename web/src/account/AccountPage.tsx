import { useState } from "preact/hooks";
import { playerPath } from "../app/route";
import { PreferencesForm } from "../gear/PreferencesForm";
import { ReportForm } from "../gear/ReportForm";
import { me } from "../player/session";
import { Sheet } from "../ui/Sheet";
import { Deletion, GuestAccess, MemberAccess } from "./Access";
import { Profile } from "./Profile";

export function AccountPage() {
  const [sheet, setSheet] = useState<"report" | "delete" | null>(null);
  if (!me.value) return null;
  const { player, username } = me.value;
  const close = () => setSheet(null);
  return (
    <>
      <div class="row">
        <h1>Account</h1>
        <a class="button" href={playerPath(player.id)}>
          Your profile
        </a>
      </div>
      <div class="columns">
        <Profile player={player} />
        <section class="panel stack">
          {username ? <MemberAccess username={username} /> : <GuestAccess />}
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
          <Deletion hasPassword={username !== null} />
        </Sheet>
      )}
    </>
  );
}
