import { ActionButton } from "@/shared/forms/ActionButton";
import { Icon } from "@/shared/graphics/Icon";
import { myTable, ticket } from "@/shared/seating/place";
import { dismiss, invitations, invitationText, openInvitation } from "./store";
import "./invitations.css";

/** The newest invitation that the player has yet to answer. */
export function InvitationBanner() {
  const taken = [myTable.value?.id, ticket.value?.party?.code];
  const invitation = invitations.value.find(({ code }) => !taken.includes(code));
  if (!invitation) return null;
  return (
    <div class="invitation-banner">
      <p role="alert">
        <b>
          <bdi>{invitation.sender.name}</bdi>
        </b>{" "}
        {invitationText(invitation)}
      </p>
      <ActionButton class="button small gold" action={() => openInvitation(invitation)}>
        Open
      </ActionButton>
      <ActionButton
        class="icon-button"
        aria-label="Dismiss the invitation"
        action={() => dismiss(invitation.sender)}
      >
        <Icon name="close" />
      </ActionButton>
    </div>
  );
}
