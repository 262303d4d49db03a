import { keptUntil, PlayAgainBanner, waitsForHost } from "@/features/hosted-tables";
import { isAway, isMyTurn, myGameId } from "@/shared/live-game/store";
import { route } from "@/shared/routing/navigation";
import { gamePath, tournamentPath } from "@/shared/routing/routes";
import { hasAgreedAt, myTable, myTournamentId, ticket } from "@/shared/seating/place";
import { me } from "@/shared/session/session";

/** A link back to the player's game, queue or table, shown while they are on another page. */
export function ReturnBanner() {
  const place = placeToReturnTo();
  if (!place || place.href === route.value.path) return null;
  if (place.href === myTable.value?.invite_path && keptUntil.value) return <PlayAgainBanner />;
  return (
    <a class="return-banner" href={place.href}>
      <span role="status">{place.text}</span>
      <strong>Go back</strong>
    </a>
  );
}

function placeToReturnTo() {
  if (myGameId.value) return { href: gamePath(myGameId.value), text: gameText() };
  if (myTournamentId.value) {
    return { href: tournamentPath(myTournamentId.value), text: "You are between rounds." };
  }
  if (ticket.value) return { href: "/queue", text: "You are waiting for a seat." };
  const table = myTable.value;
  if (table?.state !== "open" || !(hasAgreedAt(table) || keptUntil.value)) return null;
  const isAwaited = table.host === me.value?.player.id && waitsForHost(table);
  const text = isAwaited
    ? "Everyone is ready. Start within a minute."
    : "You have a seat at a table.";
  return { href: table.invite_path, text };
}

function gameText() {
  if (isAway.value) return "You missed a turn, so a bot is playing for you.";
  return isMyTurn.value ? "It's your turn!" : "Your game is still on.";
}
