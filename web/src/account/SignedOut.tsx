import { api } from "../api/api";
import { checkSession, enter, hasEnded } from "../player/session";
import { Form } from "../ui/Form";
import { SignIn } from "./SignIn";
import "./signed-out.css";

/** Stands in for every page once the session has ended, and then goes on to the same address. */
export function SignedOut() {
  const here = location.pathname + location.search;

  async function becomeGuest() {
    // A guest's cookie would replace that of a sign-in which this tab has not heard of.
    await checkSession();
    if (hasEnded.value) await enter(api.becomeGuest, here);
  }

  return (
    <main class="alone">
      <div class="signed-out stack">
        <h1>You are signed out</h1>
        <p class="quiet">
          Your session on this device has ended, as it does when the password is changed. An account
          keeps its chips and its seat.
        </p>
        <section class="panel stack">
          <SignIn to={here} />
        </section>
        <Form submit="Play as a new guest" tone="plain" action={becomeGuest} />
      </div>
    </main>
  );
}
