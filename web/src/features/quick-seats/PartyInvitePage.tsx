import { api, isPermanent } from "@/shared/api/client";
import { useLoaded } from "@/shared/api/useLoaded";
import { EntryAndPayout } from "@/shared/chips/EntryAndPayout";
import { ActionButton } from "@/shared/forms/ActionButton";
import { ticket } from "@/shared/seating/place";
import { gameName } from "@/shared/text/gameLabels";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { QueuePage } from "./QueuePage";
import { joinParty } from "./tickets";

/** The invite may be cancelled or taken while this page is open. */
const POLL_MS = 2000;

export function PartyInvitePage({ id }: { id: string }) {
  return ticket.value?.party?.code === id ? <QueuePage /> : <Invitation code={id} />;
}

function Invitation({ code }: { code: string }) {
  const party = useLoaded(
    () => api.get("/parties/{code}", { params: { path: { code } } }),
    [code],
    {
      everyMs: POLL_MS,
    },
  );
  if (isPermanent(party.error)) {
    return <TooLate title="This invite has lapsed" text="Ask your friend for a new link." />;
  }
  return (
    <Loaded from={party}>
      {({ players: [friend, partner], setup }) =>
        partner ? (
          <TooLate title="This place is taken" text={`${friend?.name} already has a partner.`} />
        ) : (
          <EmptyState
            title={`${friend?.name} wants you as a partner`}
            text={`${gameName(setup.rules)}, to ${setup.rules.target}. You each pay an entry.`}
          >
            <EntryAndPayout terms={setup.terms} />
            <ActionButton class="button gold" action={() => joinParty(code).finally(party.reload)}>
              Join as partner
            </ActionButton>
            <a href="/">Not now</a>
          </EmptyState>
        )
      }
    </Loaded>
  );
}

function TooLate(texts: { title: string; text: string }) {
  return (
    <EmptyState {...texts}>
      <a class="button gold" href="/">
        Go to the lobby
      </a>
    </EmptyState>
  );
}
