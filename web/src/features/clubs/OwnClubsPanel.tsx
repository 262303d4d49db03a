import { useState } from "preact/hooks";
import { api } from "@/shared/api/client";
import { useLoaded } from "@/shared/api/useLoaded";
import { navigate } from "@/shared/routing/navigation";
import { clubPath } from "@/shared/routing/routes";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Panel } from "@/shared/ui/Panel";
import { Sheet } from "@/shared/ui/Sheet";
import { ClubForm } from "./ClubForm";
import "./clubs.css";

export function OwnClubsPanel() {
  const own = useLoaded(() => api.get("/me/clubs"), []);
  const [isFounding, setIsFounding] = useState(false);
  return (
    <Panel title="Your clubs">
      <Loaded from={own}>
        {({ clubs }) =>
          clubs.length === 0 ? (
            <p class="muted">A club has a lasting link, its own tables and rules, and standings.</p>
          ) : (
            clubs.map(({ id, name, is_member }) => (
              <a key={id} class="club-link" href={clubPath(id)}>
                <bdi>{name}</bdi>
                {!is_member && <small>Waiting for approval</small>}
              </a>
            ))
          )
        }
      </Loaded>
      <button type="button" class="button" onClick={() => setIsFounding(true)}>
        Found a club
      </button>
      {isFounding && (
        <Sheet title="Found a club" onClose={() => setIsFounding(false)}>
          <ClubForm
            submit="Found the club"
            save={async (body) => navigate((await api.post("/clubs", { body })).invite_path)}
          />
        </Sheet>
      )}
    </Panel>
  );
}
