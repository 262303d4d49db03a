import { api } from "@/shared/api/client";
import type { Daily, HandResult } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { ActionButton } from "@/shared/forms/ActionButton";
import { gamePath } from "@/shared/routing/routes";
import { freeToSit } from "@/shared/seating/confirmLeaving";
import { whenConnected } from "@/shared/socket/socket";
import { formatNumber, formatSigned, formatUpcoming, plural } from "@/shared/text/format";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Panel } from "@/shared/ui/Panel";
import { ShareLink } from "@/shared/ui/ShareLink";
import { marginOf, shareText } from "./shareText";

const POLL_MS = 3000;

export function DailyPage() {
  const daily = useLoaded(() => api.get("/daily"), [], {
    everyMs: POLL_MS,
    until: ({ state, experts_hands }) =>
      state === "played" ? !!experts_hands?.length : state !== "playing",
  });
  return (
    <>
      <h1>The daily deal</h1>
      <Loaded from={daily}>
        {(loaded) => (
          <div class="columns">
            {loaded.state === "played" ? <Result daily={loaded} /> : <Invitation daily={loaded} />}
            <Panel title="How it works">
              <p>
                Everyone gets the same {plural(loaded.hand_count, "hand")} of Pairs with the same
                bots, once. You are ranked by your team's score less the other team's.
              </p>
              <p class="muted">
                It is free and pays no chips, and it has no clock and no hints. Its replay opens in
                your games when the day is over.
              </p>
              <p class="muted">The next deal: {formatUpcoming(loaded.next_in_ms)}.</p>
            </Panel>
          </div>
        )}
      </Loaded>
    </>
  );
}

function Invitation({ daily: { state, game, players } }: { daily: Daily }) {
  async function play() {
    if (!(await freeToSit())) return;
    await whenConnected();
    await api.post("/daily");
  }
  return (
    <Panel title="Today">
      <p>
        {players
          ? `${plural(players, "player")} ${players === 1 ? "has" : "have"} finished it so far.`
          : "Nobody has finished it yet."}
      </p>
      {state === "open" && (
        <ActionButton class="button gold" action={play}>
          Play today's deal
        </ActionButton>
      )}
      {state === "playing" && game && (
        <a class="button gold" href={gamePath(game)}>
          Go on with it
        </a>
      )}
      {state === "given_up" && <p>You didn't finish today's deal, so it has no rank.</p>}
    </Panel>
  );
}

function Result({ daily }: { daily: Daily }) {
  const { rank, players, margin, hands = [], experts_hands = [] } = daily;
  const expertsMargin = experts_hands.reduce((sum, hand) => sum + marginOf(hand), 0);
  return (
    <Panel title={`You rank ${formatNumber(rank ?? 0)} of ${formatNumber(players)} so far`}>
      <p class="muted">
        Each figure is your team's points less the other team's. The expert bot played your seat
        too.
      </p>
      <table class="data-table">
        <thead>
          <tr>
            <th scope="col">Hand</th>
            <th scope="col">You</th>
            <th scope="col">Expert bot</th>
          </tr>
        </thead>
        <tbody>
          {hands.map((hand, number) => (
            <tr key={number}>
              <th scope="row">{number + 1}</th>
              <HandCell hand={hand} />
              <HandCell hand={experts_hands[number]} />
            </tr>
          ))}
          <tr>
            <th scope="row">All</th>
            <td>
              <b>{formatSigned(margin ?? 0)}</b>
            </td>
            <td>{experts_hands.length > 0 ? <b>{formatSigned(expertsMargin)}</b> : "Thinking…"}</td>
          </tr>
        </tbody>
      </table>
      <ShareLink path="/daily" label="Your result, to share" text={shareText(daily)} />
      <small>
        A square for each hand: 🟩 better than the expert, 🟨 level, ⬛ worse. Sharing it gives no
        card or score away.
      </small>
      <a class="button" href="/">
        Play another game
      </a>
    </Panel>
  );
}

function HandCell({ hand }: { hand?: HandResult }) {
  return (
    <td>
      {hand && (
        <>
          {formatSigned(marginOf(hand))}
          <small>
            Bid {hand.bids[0]}, took {hand.tricks[0]}
          </small>
        </>
      )}
    </td>
  );
}
