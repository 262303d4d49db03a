import { api } from "@/shared/api/client";
import { Form } from "@/shared/forms/Form";
import { checkSession, isSignedOut, switchSession } from "@/shared/session/session";
import { Notices } from "@/shared/ui/Sheet";
import { SignInForm } from "./SignInForm";
import "./signed-out.css";

/** Replaces every page once the session has ended. Signing in continues at the same URL. */
export function SignedOutScreen() {
  const here = location.pathname + location.search;

  async function becomeGuest() {
    // A guest's cookie would replace that of a sign-in which this tab has not heard of.
    await checkSession();
    if (isSignedOut.value) await switchSession(() => api.post("/guests"), here);
  }

  return (
    <main class="centred-page">
      <div class="signed-out stack">
        <h1>You are signed out</h1>
        <p class="muted">
          Your session on this device has ended, as it does when the password is changed. An account
          keeps its chips and its seat.
        </p>
        <section class="panel stack">
          <SignInForm to={here} />
        </section>
        <Form submit="Play as a new guest" tone="plain" action={becomeGuest} />
      </div>
      <Notices />
    </main>
  );
}
