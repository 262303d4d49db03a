import { useErrorBoundary } from "preact/hooks";
import { RecoveryCodesDialog, SignedOutScreen } from "@/features/account";
import { PlayerCard } from "@/features/friends";
import { api } from "@/shared/api/client";
import { useLoaded } from "@/shared/api/useLoaded";
import { isBanned, isSignedOut, me, startupError } from "@/shared/session/session";
import { ConfirmSheet } from "@/shared/ui/confirm";
import { EmptyState, Loading } from "@/shared/ui/loadingAndEmptyStates";
import { Notices } from "@/shared/ui/Sheet";
import { Pages } from "./Pages";

export function App() {
  const [crash] = useErrorBoundary(reportError);
  if (crash) return <Crashed />;
  if (isBanned.value) return <Banned />;
  if (isSignedOut.value) return <SignedOutScreen />;
  if (!me.value) return <Starting />;
  return (
    <>
      <Pages />
      <PlayerCard />
      <RecoveryCodesDialog />
      <ConfirmSheet />
      <Notices />
    </>
  );
}

function Starting() {
  const problem = startupError.value;
  return (
    <main class="centred-page">
      {problem ? (
        <EmptyState title="The server is not answering" text={problem}>
          <p class="muted" role="status">
            This page keeps trying by itself.
          </p>
        </EmptyState>
      ) : (
        <Loading label="Shuffling" />
      )}
    </main>
  );
}

function Banned() {
  const { error } = useLoaded(() => api.get("/me"), []);
  const notice = error?.code === "banned" ? error.message : "This account has been banned.";
  return (
    <main class="centred-page">
      <EmptyState
        title="You can't play"
        text={`${notice} If that is a mistake, ask whoever runs this site.`}
      />
    </main>
  );
}

function Crashed() {
  return (
    <main class="centred-page">
      <EmptyState title="We dropped the cards" text="Your seat and your chips are safe.">
        <button type="button" class="button gold" onClick={() => location.reload()}>
          Reload the page
        </button>
      </EmptyState>
    </main>
  );
}
