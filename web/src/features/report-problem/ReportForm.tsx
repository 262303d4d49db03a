import { useState } from "preact/hooks";
import { api } from "@/shared/api/client";
import type { ReportCategory } from "@/shared/api/schema.generated";
import { Form } from "@/shared/forms/Form";
import { type Option, optionsOf, Select } from "@/shared/forms/fields";
import type { Game } from "@/shared/game/reducer";

const CATEGORIES: Record<ReportCategory, { name: string }> = {
  bug: { name: "Something is broken" },
  rules: { name: "The rules or the score" },
  chips: { name: "Chips or gems" },
  player: { name: "Another player" },
  other: { name: "Something else" },
};

export function ReportForm({ game }: { game?: Game }) {
  const [category, setCategory] = useState<ReportCategory>("bug");
  const [about, setAbout] = useState<string | null>(null);
  const others = category === "player" && game ? otherHumans(game) : [];
  return (
    <Form
      submit="Send report"
      done="Thank you. Your report has been saved."
      action={async (field, form) => {
        await api.post("/reports", {
          body: {
            category,
            note: field("note"),
            game: game?.id,
            turn: game?.turn,
            about_player: others.length > 0 ? about : null,
          },
        });
        (form.elements.namedItem("note") as HTMLTextAreaElement).value = "";
      }}
    >
      <Select
        label="What is it about?"
        value={category}
        options={optionsOf(CATEGORIES)}
        onChange={setCategory}
      />
      {others.length > 0 && (
        <Select
          label="Which player?"
          required
          value={about}
          options={[[null, "Choose a player"], ...others]}
          onChange={setAbout}
        />
      )}
      <label class="field">
        What happened?
        <textarea name="note" rows={3} maxLength={2000} required />
      </label>
      {game && <small>The report names this game and turn. Play goes on while you write.</small>}
    </Form>
  );
}

function otherHumans({ seats, view }: Game): Option<string | null>[] {
  return seats
    .filter(({ player }, seat) => !player.bot && seat !== view.seat)
    .map(({ player }) => [player.id, player.name]);
}
