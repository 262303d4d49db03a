import type { Tournament } from "@/shared/api/schema.generated";
import { ShareLink } from "@/shared/ui/ShareLink";

export function TournamentLink({ tournament }: { tournament: Tournament }) {
  const { invite_path, club, format } = tournament;
  return (
    <div class="tournament-link">
      <ShareLink path={invite_path} label="The tournament's link" title="A Spades tournament" />
      <small>
        {club
          ? "Send it to the club's members. Others need the club's link first."
          : `Send it to anyone who should play${format === "duplicate" ? "" : " or watch"}.`}
      </small>
    </div>
  );
}
