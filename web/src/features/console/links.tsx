import type { Account } from "@/shared/api/schema.generated";
import { formatDateTime } from "@/shared/text/format";

export function HistoryLink({ id, name }: { id: string; name: string | null }) {
  if (name === null) return <span class="muted">a deleted player</span>;
  return (
    <a href={`/console/players/${id}`}>
      <bdi>{name}</bdi>
    </a>
  );
}

export function GameLink({ id, label }: { id: string; label?: string }) {
  return <a href={`/console/games/${id}`}>{label ?? <code>{id}</code>}</a>;
}

export function AccountLink({ account }: { account: Account }) {
  return (
    <>
      <HistoryLink id={account.id} name={account.name} /> <AccountTags account={account} />
    </>
  );
}

export function AccountTags({ account: { role, banned, banned_until_ms } }: { account: Account }) {
  const until = banned_until_ms ? ` until ${formatDateTime(banned_until_ms)}` : "";
  return (
    <>
      {role && <span class="tag">{role}</span>}{" "}
      {banned && <span class="tag absent">Banned{until}</span>}
    </>
  );
}
