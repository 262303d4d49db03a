import { api } from "../api/api";
import { Terms } from "../hosting/Terms";
import { ActionButton } from "../ui/ActionButton";
import { Blank, Loaded } from "../ui/Blank";
import { useLoaded } from "../ui/useLoaded";
import { gameName } from "../words/games";
import { QueuePage } from "./QueuePage";
import { joinParty, ticket } from "./tickets";

export function PartyPage({ code }: { code: string }) {
  const party = useLoaded(() => api.party(code), [code]);
  if (ticket.value?.party?.code === code) return <QueuePage />;
  if (party.refusal?.status === 404) {
    return (
      <Blank title="This invite has lapsed" text="Ask your friend for a new link.">
        <a class="button gold" href="/">
          Go to the lobby
        </a>
      </Blank>
    );
  }
  return (
    <Loaded from={party}>
      {({ players, setup }) => (
        <Blank
          title={`${players[0]?.name} wants you as a partner`}
          text={`${gameName(setup.rules)}, to ${setup.rules.target}. You each pay an entry.`}
        >
          <Terms terms={setup.terms} />
          <ActionButton class="button gold" action={() => joinParty(code)}>
            Join as partner
          </ActionButton>
        </Blank>
      )}
    </Loaded>
  );
}
