import { useState } from "preact/hooks";
import type { Table } from "../api/generated";
import { Refusal } from "../api/http";
import { ActionButton } from "../ui/ActionButton";
import { Form } from "../ui/Form";
import { Sheet } from "../ui/Sheet";
import { startForFree, startGame } from "./seating";

/** The host's. Where these players may not play for chips, it offers a free game instead. */
export function StartButton({ table, disabled }: { table: Table; disabled: boolean }) {
  const [overLimit, setOverLimit] = useState<string | null>(null);

  async function start() {
    try {
      await startGame(table.id);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "stake_limit")) throw error;
      setOverLimit(error.message);
    }
  }

  return (
    <>
      <ActionButton class="button gold" disabled={disabled} action={start}>
        Start the game
      </ActionButton>
      {overLimit && (
        <Sheet title="Not for chips" onClose={() => setOverLimit(null)}>
          <Form submit="Make it free and play" action={() => startForFree(table.id)}>
            <p>{overLimit}</p>
          </Form>
        </Sheet>
      )}
    </>
  );
}
