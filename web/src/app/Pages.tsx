import type { FunctionComponent } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { AccountPage } from "@/features/account";
import { HostPage, OpenTablesPage, TablePage } from "@/features/hosted-tables";
import { LobbyPage } from "@/features/lobby";
import { FindingGame, GameScreen } from "@/features/play";
import { PartyInvitePage, QueuePage } from "@/features/quick-seats";
import { WalletPage } from "@/features/wallet";
import { RunningGamesPage, WatchScreen } from "@/features/watch";
import { isAt, navigate, redirect, route, url } from "@/shared/routing/navigation";
import { PATHS } from "@/shared/routing/routes";
import { me } from "@/shared/session/session";
import { CentredPage } from "@/shared/ui/CentredPage";
import { EmptyState } from "@/shared/ui/loadingAndEmptyStates";
import { Layout } from "./Layout";
import { lazy } from "./lazy";
import { ReturnBanner } from "./ReturnBanner";

type RouteProps = { id: string; query: Record<string, string | undefined> };

// Each of these is one chunk, which is fetched when the first of its pages is opened.
const afterTheGame = () => import("./on-demand/afterTheGame");
const learning = () => import("./on-demand/learning");
const together = () => import("./on-demand/together");
const staff = () => import("./on-demand/staff");

const LeaderboardPage = lazy(async () => (await afterTheGame()).LeaderboardPage);
const ReplayScreen = lazy(async () => (await afterTheGame()).ReplayScreen);
const DailyPage = lazy(async () => (await afterTheGame()).DailyPage);
const Coach = keyedById(lazy(async () => (await afterTheGame()).CoachPage));
const Puzzles = keyedById(lazy(async () => (await afterTheGame()).PuzzleScreen));
const Profile = keyedById(lazy(async () => (await afterTheGame()).ProfilePage));
const HowToPlayPage = lazy(async () => (await learning()).HowToPlayPage);
const LessonScreen = lazy(async () => (await learning()).LessonScreen);
const FriendsPage = lazy(async () => (await together()).FriendsPage);
const TournamentsPage = lazy(async () => (await together()).TournamentsPage);
const NewTournamentPage = lazy(async () => (await together()).NewTournamentPage);
const FriendLink = keyedById(lazy(async () => (await together()).FriendLinkPage));
const Club = keyedById(lazy(async () => (await together()).ClubPage));
const Tournament = keyedById(lazy(async () => (await together()).TournamentPage));
const ConsolePage = lazy(async () => (await staff()).ConsolePage);
const Party = keyedById(PartyInvitePage);
const Table = keyedById(TablePage);

/** The page that the URL names. Those that show a table fill the screen; the rest share a layout. */
export function Pages() {
  const { path, query } = route.value;
  const location = {
    url: url.value,
    path,
    query,
    route: (to: string, replace?: boolean) => (replace ? redirect(to) : navigate(to)),
    back: () => history.back(),
    forward: () => history.forward(),
  };
  return (
    <LocationProvider.ctx.Provider value={location}>
      {isAt("game", "watch", "replay", "lessons", "puzzles") ? (
        <Router>
          <Route path={PATHS.game} component={Game} />
          <Route path={PATHS.watch} component={Watch} />
          <Route path={PATHS.replay} component={Replay} />
          <Route path={PATHS.lessons} component={LessonScreen} />
          <Route path={PATHS.puzzles} component={Puzzles} />
        </Router>
      ) : (
        <Layout>
          <Router>
            <Route path={PATHS.lobby} component={LobbyPage} />
            <Route path={PATHS.queue} component={QueuePage} />
            <Route path={PATHS.party} component={Party} />
            <Route path={PATHS.tables} component={OpenTablesPage} />
            <Route path={PATHS.host} component={HostPage} />
            <Route path={PATHS.table} component={Table} />
            <Route path={PATHS.running} component={RunningGamesPage} />
            <Route path={PATHS.daily} component={DailyPage} />
            <Route path={PATHS.coach} component={Coach} />
            <Route path={PATHS.profile} component={Profile} />
            <Route path={PATHS.leaderboard} component={LeaderboardPage} />
            <Route path={PATHS.friends} component={FriendsPage} />
            <Route path={PATHS.friendLink} component={FriendLink} />
            <Route path={PATHS.club} component={Club} />
            <Route path={PATHS.tournaments} component={TournamentsPage} />
            <Route path={PATHS.newTournament} component={NewTournamentPage} />
            <Route path={PATHS.tournament} component={Tournament} />
            <Route path={PATHS.wallet} component={WalletPage} />
            <Route path={PATHS.account} component={AccountPage} />
            <Route path={PATHS.guide} component={HowToPlayPage} />
            <Route path={PATHS.console} component={Console} />
            <Route default component={NotFound} />
          </Router>
        </Layout>
      )}
    </LocationProvider.ctx.Provider>
  );
}

/** The router reuses a page when only its id changes. This makes it start afresh. */
function keyedById(Page: FunctionComponent<{ id: string }>) {
  return ({ id }: RouteProps) => <Page key={id} id={id} />;
}

function Game({ id }: RouteProps) {
  return (
    <GameScreen id={id}>
      <FindingGame id={id} />
    </GameScreen>
  );
}

function Watch({ id, query }: RouteProps) {
  return <WatchScreen key={id} id={id} invite={query.invite} />;
}

function Replay({ id, query }: RouteProps) {
  return (
    <CentredPage>
      <ReplayScreen
        key={id}
        id={id}
        linkKey={query.key}
        at={query.at}
        returnBanner={<ReturnBanner />}
      />
    </CentredPage>
  );
}

/** Only the staff's browsers fetch its code. */
function Console({ section, id }: { section?: string; id?: string }) {
  const role = me.value?.role;
  if (role) return <ConsolePage staffRole={role} section={section} id={id} />;
  return (
    <EmptyState title="For staff only" text="Sign in with a moderator's or an operator's account.">
      <a class="button gold" href="/account">
        Go to your account
      </a>
    </EmptyState>
  );
}

function NotFound() {
  return (
    <EmptyState title="Misdeal" text="There is no page at this address.">
      <a class="button gold" href="/">
        Go to the lobby
      </a>
    </EmptyState>
  );
}
