import { useState } from "preact/hooks";
import { invitePathIn } from "@/shared/routing/inviteCodes";
import { navigate } from "@/shared/routing/navigation";

const NO_INVITE = "Paste the invite link, or type its code of six letters and digits.";

export function InviteCodeForm() {
  const [typed, setTyped] = useState("");
  const [isWrong, setIsWrong] = useState(false);

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    const path = invitePathIn(typed);
    if (path) navigate(path);
    else setIsWrong(true);
  }

  return (
    <form class="field field-with-button" onSubmit={onSubmit} onInput={() => setIsWrong(false)}>
      <input
        type="text"
        aria-label="Invite code"
        aria-invalid={isWrong}
        placeholder="Invite code or link"
        required
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        Go
      </button>
      {isWrong && (
        <p class="bad" role="alert">
          {NO_INVITE}
        </p>
      )}
    </form>
  );
}
