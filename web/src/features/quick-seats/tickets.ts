import { signal } from "@preact/signals";
import { api } from "@/shared/api/client";
import type { NewTicket, Ticket, TicketClosed } from "@/shared/api/schema.generated";
import { isPlaying } from "@/shared/live-game/store";
import { isAt, navigate, redirect } from "@/shared/routing/navigation";
import { whenConnected } from "@/shared/socket/socket";
import { notify } from "@/shared/ui/notify";

export const ticket = signal<Ticket | null>(null);

/** The last closed ticket, since a `waiting` frame for it may still arrive. */
let closedId: string | undefined;

export function updateTicket(held: Ticket) {
  if (held.id !== closedId && !isPlaying.value) ticket.value = held;
}

export async function takeTicket(wanted: NewTicket, goTo = navigate) {
  await whenConnected();
  startWaiting(await api.post("/tickets", { body: wanted }), goTo);
}

export async function joinParty(code: string) {
  await whenConnected();
  startWaiting(await api.post("/parties/{code}/tickets", { params: { path: { code } } }), redirect);
}

export async function cancelTicket() {
  const id = ticket.value?.id;
  await api.delete("/tickets/current");
  stopWaiting(id);
}

export function closeTicket({ ticket: id, code, message }: TicketClosed) {
  if (id !== closedId && code !== "cancelled") notify(message);
  stopWaiting(id);
}

function startWaiting(held: Ticket, goTo: (path: string) => void) {
  // The game's view can arrive before the reply does.
  updateTicket(held);
  if (ticket.value) goTo("/queue");
}

function stopWaiting(id: string | undefined) {
  closedId = id;
  if (ticket.value && ticket.value.id !== id) return;
  ticket.value = null;
  if (isAt("queue")) redirect("/");
}
