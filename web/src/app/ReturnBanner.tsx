import { myTable } from "@/features/hosted-tables";
import { ticket } from "@/features/quick-seats";
import { isMyTurn, myGameId } from "@/shared/live-game/store";
import { isAt, route } from "@/shared/routing/navigation";
import { gamePath } from "@/shared/routing/routes";

/** A link back to the player's game, queue or table, shown while they are on another page. */
export function ReturnBanner() {
  const place = placeToReturnTo();
  if (!place || place.href === route.value.path) return null;
  return (
    <a class="return-banner" href={place.href}>
      <span>{place.text}</span>
      <strong>Go back</strong>
    </a>
  );
}

function placeToReturnTo() {
  if (myGameId.value) {
    const text = isMyTurn.value ? "It's your turn!" : "Your game is still on.";
    return { href: gamePath(myGameId.value), text };
  }
  if (ticket.value) return { href: "/queue", text: "You are waiting for a seat." };
  if (myTable.value?.state === "open" && !isAt("table")) {
    return { href: myTable.value.invite_path, text: "You have a seat at a table." };
  }
  return null;
}
