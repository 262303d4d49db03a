import { signal } from "@preact/signals";
import { api } from "../api/api";
import type { NewTicket, Ticket, TicketClosed } from "../api/generated";
import { go, goInstead, isAt } from "../app/navigation";
import { isPlaying } from "../game/store";
import { whenConnected } from "../link/connection";
import { notify } from "../ui/notices";

export const ticket = signal<Ticket | null>(null);

/** A `waiting` frame can cross with the cancelling of its ticket. */
let closedId: string | undefined;

export function noteTicket(held: Ticket) {
  if (held.id !== closedId && !isPlaying.value) ticket.value = held;
}

export async function takeTicket(wanted: NewTicket, navigate = go) {
  await whenConnected();
  startWaiting(await api.takeTicket(wanted), navigate);
}

export async function joinParty(code: string) {
  await whenConnected();
  startWaiting(await api.joinParty(code), goInstead);
}

export async function cancelTicket() {
  const id = ticket.value?.id;
  await api.cancelTicket();
  stopWaiting(id);
}

export function closeTicket({ ticket: id, code, message }: TicketClosed) {
  if (id !== closedId && code !== "cancelled") notify(message);
  stopWaiting(id);
}

function startWaiting(held: Ticket, navigate: (path: string) => void) {
  // The game's view can arrive before the reply does.
  noteTicket(held);
  if (ticket.value) navigate("/queue");
}

function stopWaiting(id: string | undefined) {
  closedId = id;
  if (ticket.value && ticket.value.id !== id) return;
  ticket.value = null;
  if (isAt("queue")) goInstead("/");
}
