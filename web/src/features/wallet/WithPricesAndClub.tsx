import type { ComponentChildren } from "preact";
import { api } from "@/shared/api/client";
import type { Club, Prices } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { route } from "@/shared/routing/navigation";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { usePrices } from "./store";

/** What a form for a new table or tournament starts from. The URL's `club` parameter is optional. */
export function WithPricesAndClub({
  children,
}: {
  children(prices: Prices, club: Club | null): ComponentChildren;
}) {
  const id = route.value.query.club;
  const club = useLoaded(
    async () => (id ? api.get("/clubs/{club_id}", { params: { path: { club_id: id } } }) : null),
    [id],
  );
  return (
    <Loaded from={usePrices()}>
      {(prices) => <Loaded from={club}>{(loaded) => children(prices, loaded)}</Loaded>}
    </Loaded>
  );
}
