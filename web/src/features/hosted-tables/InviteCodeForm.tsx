import { useState } from "preact/hooks";
import { remembered } from "@/shared/device/rememberedValues";
import { invitePathIn } from "@/shared/routing/inviteCodes";
import { navigate } from "@/shared/routing/navigation";

const NO_INVITE = "Paste the invite link, or type its code of six letters and digits.";

/** Still there after Back, so that a mistyped code can be corrected. */
const draft = remembered("invite", { typed: "" });

export function InviteCodeForm() {
  const { typed } = draft.value;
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
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => {
          draft.value = { typed: event.currentTarget.value };
        }}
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
