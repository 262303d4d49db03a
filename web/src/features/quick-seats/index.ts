export { PartyInvitePage } from "./PartyInvitePage";
export { QueuePage } from "./QueuePage";
export { QueueButtons, QuickSeats } from "./QuickSeats";
export { closeTicket, takeTicket, ticket, updateTicket } from "./tickets";
