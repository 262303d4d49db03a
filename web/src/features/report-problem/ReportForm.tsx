import { api } from "@/shared/api/client";
import type { NewReport, Player, ReportCategory } from "@/shared/api/schema.generated";
import { remembered } from "@/shared/device/rememberedValues";
import { Form } from "@/shared/forms/Form";
import { type Option, optionsOf, Select } from "@/shared/forms/fields";
import type { Game } from "@/shared/game/reducer";

export const CATEGORIES: Record<ReportCategory, { name: string }> = {
  bug: { name: "Something is broken" },
  rules: { name: "The rules or the score" },
  chips: { name: "Chips or gems" },
  player: { name: "Another player" },
  other: { name: "Something else" },
};

const BLANK = { category: "bug" as ReportCategory, about: null as string | null, note: "" };

/** Kept until it is sent, since a player closes the sheet whenever it is their turn. */
const draft = remembered("report", BLANK);

export const hasDraftReport = () => draft.peek().note.trim() !== "";

function edit(change: Partial<typeof BLANK>) {
  draft.value = { ...draft.value, ...change };
}

interface Props {
  game?: Game;
  /** With either of these, the form doesn't ask what the report is about. */
  player?: Player;
  about?: Pick<NewReport, "about_club" | "about_tournament">;
}

export function ReportForm({ game, player, about: thing }: Props) {
  const { about, note } = draft.value;
  const category = player ? "player" : thing ? "other" : draft.value.category;
  const others = category === "player" && game && !player ? otherHumans(game) : [];
  return (
    <Form
      submit="Send report"
      done="Thank you. Your report has been saved."
      action={async () => {
        await api.post("/reports", {
          body: {
            category,
            note,
            game: game?.id,
            turn: game?.turn,
            ...thing,
            about_player: player?.id ?? (others.length > 0 ? about : null),
          },
        });
        draft.value = BLANK;
      }}
    >
      {!player && !thing && (
        <Select
          label="What is it about?"
          value={category}
          options={optionsOf(CATEGORIES)}
          onChange={(chosen) => edit({ category: chosen })}
        />
      )}
      {others.length > 0 && (
        <Select
          label="Which player?"
          required
          value={about}
          options={[[null, "Choose a player"], ...others]}
          onChange={(chosen) => edit({ about: chosen })}
        />
      )}
      <label class="field">
        What happened?
        <textarea
          rows={3}
          maxLength={2000}
          required
          value={note}
          onInput={(event) => edit({ note: event.currentTarget.value })}
        />
      </label>
      {game && (
        <small>
          The report names this game and turn. Play goes on, and your text is kept if you close
          this.
        </small>
      )}
    </Form>
  );
}

function otherHumans({ seats, view }: Game): Option<string | null>[] {
  return seats
    .filter(({ player }, seat) => !player.bot && seat !== view.seat)
    .map(({ player }) => [player.id, player.name]);
}
