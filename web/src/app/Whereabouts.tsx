import { isMyTurn, myGame } from "../game/store";
import { myTable } from "../hosting/seating";
import { ticket } from "../lobby/tickets";
import { isAt, path } from "./navigation";
import { gamePath } from "./route";

/** The way back to a game, a queue or a table that the player has wandered from. */
export function Whereabouts() {
  const place = placeToReturnTo();
  if (!place || place.href === path.value) return null;
  return (
    <a class="whereabouts" href={place.href}>
      <span>{place.text}</span>
      <strong>Go back</strong>
    </a>
  );
}

function placeToReturnTo() {
  if (myGame.value) {
    const text = isMyTurn.value ? "It's your turn!" : "Your game is still on.";
    return { href: gamePath(myGame.value), text };
  }
  if (ticket.value) return { href: "/queue", text: "You are waiting for a seat." };
  if (myTable.value?.state === "open" && !isAt("table")) {
    return { href: myTable.value.invite_path, text: "You have a seat at a table." };
  }
  return null;
}
