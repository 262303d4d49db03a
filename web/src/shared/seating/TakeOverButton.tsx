import { api } from "@/shared/api/client";
import { NO_CLOCK } from "@/shared/api/constants.generated";
import type { Player, Setup } from "@/shared/api/schema.generated";
import { ActionButton } from "@/shared/forms/ActionButton";
import { whenConnected } from "@/shared/socket/socket";
import { freeToSit } from "./confirmLeaving";

interface Props {
  game: string;
  setup: Setup;
  players: Player[];
}

/** Drawn only for a free, public, hosted table that has a bot. */
export function TakeOverButton({ game, setup, players }: Props) {
  const isHosted = !(setup.rated || setup.tournament);
  const isOpen = !setup.private && setup.terms.entry === 0 && setup.turn_seconds !== NO_CLOCK;
  if (!(isHosted && isOpen && players.some(({ bot }) => bot))) return null;

  async function takeOver() {
    if (!(await freeToSit())) return;
    await whenConnected();
    await api.put("/games/{game_id}/seats/mine", { params: { path: { game_id: game } } });
  }
  return (
    <ActionButton class="button gold take-over" action={takeOver}>
      Take a bot's seat
    </ActionButton>
  );
}
