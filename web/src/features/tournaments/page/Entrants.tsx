import type { ComponentChildren } from "preact";
import type { Player, Tournament } from "@/shared/api/schema.generated";
import { ActionButton } from "@/shared/forms/ActionButton";
import { PlayerRow } from "@/shared/players/PlayerRow";
import { me } from "@/shared/session/session";
import { Panel } from "@/shared/ui/Panel";
import { ShareLink } from "@/shared/ui/ShareLink";
import { includesMe, myStanding } from "../useTournament";
import { enter } from "./Status";

interface Props {
  tournament: Tournament;
  reload(): void;
  children: ComponentChildren;
}

/** Who has entered, and in Pairs, with whom. */
export function Entrants({ tournament, reload, children }: Props) {
  const { standings, entrant_count, entry_made, rules, state, invite_path } = tournament;
  const isChoosing = rules.game === "pairs" && state === "open" && entry_made;
  const hasPartner = myStanding(tournament)?.players.length === 2;
  const name = (partner?: Player) => () => enter(tournament, partner?.id).then(reload);

  function partnerButton(player: Player, side: Player[]) {
    if (!isChoosing || includesMe([player])) return null;
    const isNamed = entry_made.partner === player.id;
    const hasAsked = entry_made.asked_by?.includes(player.id);
    // A request is answered at the top of the page.
    if (!isNamed && (hasAsked || hasPartner || side.length > 1)) return null;
    return (
      <ActionButton class="button small" action={name(isNamed ? undefined : player)}>
        {isNamed ? (hasAsked ? "Split up" : "Take back") : "Ask to partner"}
      </ActionButton>
    );
  }

  function noteOn(player: Player, side: Player[]) {
    const partner = side.find(({ id }) => id !== player.id);
    if (partner) return `With ${partner.name}`;
    if (entry_made?.partner === player.id) return "You have asked them";
    return entry_made?.asked_by?.includes(player.id) ? "Asks to be your partner" : undefined;
  }

  return (
    <Panel title={`Entered: ${entrant_count}`}>
      {isChoosing && !hasPartner && (
        <>
          <p class="muted">
            Ask a player below to be your partner, or send this link and accept whoever comes by it.
            Otherwise you are given one at the start.
          </p>
          <ShareLink
            path={`${invite_path}?partner=${me.value?.player.id}`}
            label="A link for your partner"
            title="Be my partner in a Spades tournament"
          />
        </>
      )}
      {standings.length === 0 && <p class="muted">Nobody yet.</p>}
      <ul class="player-rows">
        {standings.flatMap(({ players }) =>
          players.map((player) => (
            <PlayerRow key={player.id} player={player} note={noteOn(player, players)}>
              {partnerButton(player, players)}
            </PlayerRow>
          )),
        )}
      </ul>
      {children}
    </Panel>
  );
}
