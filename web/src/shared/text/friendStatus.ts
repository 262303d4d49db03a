import type { FriendStatus } from "@/shared/api/schema.generated";

const STATUSES: Record<FriendStatus, string> = {
  online: "Online",
  at_table: "At a table",
  playing: "Playing",
  offline: "Offline",
};

export const friendStatusText = ({ status }: { status: FriendStatus }) => STATUSES[status];
