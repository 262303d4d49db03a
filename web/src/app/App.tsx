import { useErrorBoundary } from "preact/hooks";
import { AccountPage } from "../account/AccountPage";
import { GameScreen } from "../game/GameScreen";
import { GuidePage } from "../guide/GuidePage";
import { HostPage } from "../hosting/HostPage";
import { OpenTablesPage } from "../hosting/OpenTablesPage";
import { TablePage } from "../hosting/TablePage";
import { Reconnecting } from "../link/Reconnecting";
import { LobbyPage } from "../lobby/LobbyPage";
import { PartyPage } from "../lobby/PartyPage";
import { QueuePage } from "../lobby/QueuePage";
import { arrivalProblem, isBanned, me } from "../player/session";
import { Blank, Loading } from "../ui/Blank";
import { Notice } from "../ui/Notice";
import { WalletPage } from "../wallet/WalletPage";
import { route } from "./navigation";
import { Shell } from "./Shell";

export function App() {
  const [crash] = useErrorBoundary(reportError);
  if (crash) return <Crashed />;
  if (isBanned.value) return <Banned />;
  if (!me.value) return <Arriving />;
  return (
    <>
      {route.value.page === "game" ? (
        <GameScreen id={route.value.id} />
      ) : (
        <Shell>
          <Page />
        </Shell>
      )}
      <Reconnecting />
      <Notice />
    </>
  );
}

function Page() {
  const here = route.value;
  switch (here.page) {
    case "lobby":
      return <LobbyPage />;
    case "queue":
      return <QueuePage />;
    case "party":
      return <PartyPage key={here.id} code={here.id} />;
    case "tables":
      return <OpenTablesPage />;
    case "host":
      return <HostPage />;
    case "table":
      return <TablePage key={here.id} id={here.id} />;
    case "wallet":
      return <WalletPage />;
    case "account":
      return <AccountPage />;
    case "guide":
      return <GuidePage chapter={here.chapter} />;
    default:
      return (
        <Blank title="Misdeal" text="There is no page at this address.">
          <a class="button gold" href="/">
            Go to the lobby
          </a>
        </Blank>
      );
  }
}

function Arriving() {
  const problem = arrivalProblem.value;
  return (
    <main class="alone">
      {problem ? (
        <Blank title="The club is not answering" text={problem}>
          <p class="quiet" role="status">
            This page keeps trying by itself.
          </p>
        </Blank>
      ) : (
        <Loading label="Shuffling" />
      )}
    </main>
  );
}

function Banned() {
  return (
    <main class="alone">
      <Blank
        title="This account has been banned"
        text="If that is a mistake, ask whoever runs this site."
      />
    </main>
  );
}

function Crashed() {
  return (
    <main class="alone">
      <Blank title="We dropped the cards" text="Your seat and your chips are safe.">
        <button type="button" class="button gold" onClick={() => location.reload()}>
          Reload the page
        </button>
      </Blank>
    </main>
  );
}
