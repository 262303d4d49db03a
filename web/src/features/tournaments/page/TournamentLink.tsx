import type { Tournament } from "@/shared/api/schema.generated";
import { ShareLink } from "@/shared/ui/ShareLink";

export function TournamentLink({ tournament: { invite_path, club } }: { tournament: Tournament }) {
  return (
    <div class="tournament-link">
      <ShareLink path={invite_path} label="The tournament's link" title="A Spades tournament" />
      <small>
        {club
          ? "Send it to the club's members. Others need the club's link first."
          : "Send it to anyone who should play or watch."}
      </small>
    </div>
  );
}
