import { useErrorBoundary } from "preact/hooks";
import { AccountPage } from "../account/AccountPage";
import { NewCodes } from "../account/NewCodes";
import { SignedOut } from "../account/SignedOut";
import { GameScreen, Searching } from "../game/GameScreen";
import { GuidePage } from "../guide/GuidePage";
import { HostPage } from "../hosting/HostPage";
import { OpenTablesPage } from "../hosting/OpenTablesPage";
import { TablePage } from "../hosting/TablePage";
import { Reconnecting } from "../link/Reconnecting";
import { LobbyPage } from "../lobby/LobbyPage";
import { PartyPage } from "../lobby/PartyPage";
import { QueuePage } from "../lobby/QueuePage";
import { arrivalProblem, hasEnded, isBanned, me } from "../player/session";
import { Blank, Loading } from "../ui/Blank";
import { Notice } from "../ui/Notice";
import { WalletPage } from "../wallet/WalletPage";
import { RunningGamesPage } from "../watching/RunningGamesPage";
import { WatchScreen } from "../watching/WatchScreen";
import { lazy } from "./lazy";
import { route } from "./navigation";
import { Shell } from "./Shell";

const CoachPage = lazy(async () => (await import("./afterwards")).CoachPage);
const LeaderboardPage = lazy(async () => (await import("./afterwards")).LeaderboardPage);
const ProfilePage = lazy(async () => (await import("./afterwards")).ProfilePage);
const ReplayScreen = lazy(async () => (await import("./afterwards")).ReplayScreen);

export function App() {
  const [crash] = useErrorBoundary(reportError);
  if (crash) return <Crashed />;
  if (isBanned.value) return <Banned />;
  if (hasEnded.value) return <SignedOut />;
  if (!me.value) return <Arriving />;
  return (
    <>
      <Screen />
      <NewCodes />
      <Reconnecting />
      <Notice />
    </>
  );
}

function Screen() {
  const here = route.value;
  switch (here.page) {
    case "game":
      return (
        <GameScreen id={here.id}>
          <Searching id={here.id} />
        </GameScreen>
      );
    case "watch":
      return <WatchScreen key={here.id} id={here.id} invite={here.invite} />;
    case "replay":
      return (
        <main class="alone">
          <ReplayScreen key={here.id} id={here.id} linkKey={here.key} at={here.at} />
        </main>
      );
    default:
      return (
        <Shell>
          <Page />
        </Shell>
      );
  }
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
    case "running":
      return <RunningGamesPage />;
    case "coach":
      return <CoachPage key={here.id} id={here.id} />;
    case "profile":
      return <ProfilePage key={here.id} id={here.id} />;
    case "leaderboard":
      return <LeaderboardPage game={here.game} />;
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
