import { api } from "@/shared/api/client";
import { useLoaded } from "@/shared/api/useLoaded";
import { EntryAndPayout } from "@/shared/chips/EntryAndPayout";
import { ActionButton } from "@/shared/forms/ActionButton";
import { gameName } from "@/shared/text/gameLabels";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { QueuePage } from "./QueuePage";
import { joinParty, ticket } from "./tickets";

export function PartyInvitePage({ id: code }: { id: string }) {
  const party = useLoaded(() => api.get("/parties/{code}", { params: { path: { code } } }), [code]);
  if (ticket.value?.party?.code === code) return <QueuePage />;
  if (party.error?.status === 404) {
    return (
      <EmptyState title="This invite has lapsed" text="Ask your friend for a new link.">
        <a class="button gold" href="/">
          Go to the lobby
        </a>
      </EmptyState>
    );
  }
  return (
    <Loaded from={party}>
      {({ players, setup }) => (
        <EmptyState
          title={`${players[0]?.name} wants you as a partner`}
          text={`${gameName(setup.rules)}, to ${setup.rules.target}. You each pay an entry.`}
        >
          <EntryAndPayout terms={setup.terms} />
          <ActionButton class="button gold" action={() => joinParty(code)}>
            Join as partner
          </ActionButton>
        </EmptyState>
      )}
    </Loaded>
  );
}
