import { api } from "@/shared/api/client";
import { TextField } from "@/shared/forms/fields";
import { clubPath, tournamentPath } from "@/shared/routing/routes";
import { Action, isOperator } from "./actions";

interface Props {
  id: string;
  name: string;
}

export function ClubActions({ id, name }: Props) {
  const params = { path: { club_id: id } };
  return (
    <>
      <a class="button small" href={clubPath(id)}>
        Open the club
      </a>
      <Action
        label="Rename the club"
        title={`Rename ${name}`}
        text="Its members see the new name at once."
        send={(body, field) =>
          api.post("/staff/clubs/{club_id}/rename", {
            params,
            body: { ...body, name: field("name") },
          })
        }
      >
        <NewName />
      </Action>
    </>
  );
}

export function TournamentActions({ id, name, isOver }: Props & { isOver?: boolean }) {
  const params = { path: { tournament_id: id } };
  return (
    <>
      <a class="button small" href={tournamentPath(id)}>
        Open the tournament
      </a>
      <Action
        label="Rename the tournament"
        title={`Rename ${name}`}
        text="Any weeks that follow it get the new name too."
        send={(body, field) =>
          api.post("/staff/tournaments/{tournament_id}/rename", {
            params,
            body: { ...body, name: field("name") },
          })
        }
      >
        <NewName />
      </Action>
      {isOperator() && !isOver && (
        <Action
          label="Call it off"
          title={`Call off ${name}`}
          text="Its games are voided and every entry is returned. Any weeks that follow it are called off too."
          isGrave
          send={(body) => api.post("/staff/tournaments/{tournament_id}/cancel", { params, body })}
        />
      )}
    </>
  );
}

function NewName() {
  return <TextField label="New name" name="name" autocomplete="off" maxLength={200} />;
}
