import { api } from "@/shared/api/client";
import type { NewTicket, Ticket, TicketClosed } from "@/shared/api/schema.generated";
import { isPlaying } from "@/shared/live-game/store";
import { isAt, navigate, redirect } from "@/shared/routing/navigation";
import { freeToSit } from "@/shared/seating/confirmLeaving";
import { ticket } from "@/shared/seating/place";
import { whenConnected } from "@/shared/socket/socket";
import { notify } from "@/shared/ui/notify";

/** The last closed ticket, since a `waiting` frame for it may still arrive. */
let closedId: string | undefined;

export function updateTicket(held: Ticket) {
  if (held.id === closedId || isPlaying.value) return;
  const before = ticket.value?.id === held.id ? ticket.value.party?.players : [];
  const gone = before?.find(({ id }) => !held.party?.players.some((member) => member.id === id));
  if (gone) notify(`${gone.name} has left the queue.`);
  ticket.value = held;
}

export async function takeTicket(wanted: NewTicket, goTo = navigate) {
  const held = ticket.value;
  if (held?.queue === wanted.queue && !held.party === !wanted.with_friend) return goTo("/queue");
  if (!(await freeToSit())) return;
  await whenConnected();
  startWaiting(await api.post("/tickets", { body: wanted }), goTo);
}

export async function joinParty(code: string) {
  if (!(await freeToSit(code))) return;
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
