export { PartyInvitePage } from "./PartyInvitePage";
export { QueuePage } from "./QueuePage";
export { QueueButtons, QuickSeats } from "./QuickSeats";
export { closeTicket, takeTicket, updateTicket } from "./tickets";
