import { useState } from "preact/hooks";
import { ReportForm } from "@/features/report-problem";
import { api } from "@/shared/api/client";
import type { Club, NewClub } from "@/shared/api/schema.generated";
import { ActionButton } from "@/shared/forms/ActionButton";
import { redirect } from "@/shared/routing/navigation";
import { confirm } from "@/shared/ui/confirm";
import { Sheet } from "@/shared/ui/Sheet";
import { ClubForm } from "./ClubForm";
import { isAdminOf } from "./roles";
import { clubParams } from "./routeParams";

/** Changing, leaving, closing and reporting the club. */
export function ClubOptions({ club, reload }: { club: Club; reload(): void }) {
  const [sheet, setSheet] = useState<"settings" | "report" | null>(null);
  const close = () => setSheet(null);

  async function save(body: NewClub) {
    await api.patch("/clubs/{club_id}", { ...clubParams(club), body });
    reload();
    close();
  }

  return (
    <div class="club-options">
      {isAdminOf(club) && (
        <button type="button" class="button small" onClick={() => setSheet("settings")}>
          Settings
        </button>
      )}
      {club.role && (
        <ActionButton class="button small" action={() => leave(club)}>
          {club.role === "applicant" ? "Withdraw" : "Leave"}
        </ActionButton>
      )}
      {club.role === "owner" ? (
        <ActionButton class="button small" action={() => closeForGood(club)}>
          Close the club
        </ActionButton>
      ) : (
        <button type="button" class="button small" onClick={() => setSheet("report")}>
          Report
        </button>
      )}
      {sheet === "settings" && (
        <Sheet title="The club's settings" onClose={close}>
          <ClubForm club={club} submit="Save the settings" save={save} />
        </Sheet>
      )}
      {sheet === "report" && (
        <Sheet title="Report this club" onClose={close}>
          <ReportForm about={{ about_club: club.id }} />
        </Sheet>
      )}
    </div>
  );
}

async function leave(club: Club) {
  const question = {
    title: "Leave this club?",
    text: costOfLeaving(club),
    yes: "Leave the club",
    no: "Stay",
  };
  if (club.role !== "applicant" && !(await confirm(question))) return;
  await api.delete("/clubs/{club_id}/members/me", clubParams(club));
  redirect("/friends");
}

function costOfLeaving({ role, member_count }: Club): string {
  if (member_count === 1) return "You are its last member, so it will close for good.";
  return role === "owner"
    ? "Its longest-standing admin, or else member, will become the owner."
    : "You will no longer see its tables, games or standings.";
}

async function closeForGood(club: Club) {
  const text = "Its link will stop working, and its standings will be lost. This can't be undone.";
  if (
    !(await confirm({ title: "Close this club?", text, yes: "Close it for good", no: "Keep it" }))
  )
    return;
  await api.delete("/clubs/{club_id}", clubParams(club));
  redirect("/friends");
}
