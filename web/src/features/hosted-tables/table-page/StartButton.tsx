import { useState } from "preact/hooks";
import { ApiError } from "@/shared/api/client";
import type { Table } from "@/shared/api/schema.generated";
import { ActionButton } from "@/shared/forms/ActionButton";
import { Form } from "@/shared/forms/Form";
import { Sheet } from "@/shared/ui/Sheet";
import { startForFree, startGame } from "../tableActions";

/** The host's start button. If these players are over the stake limit, it offers a free game. */
export function StartButton({ table, disabled }: { table: Table; disabled: boolean }) {
  const [overLimit, setOverLimit] = useState<string | null>(null);

  async function start() {
    try {
      await startGame(table.id);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "stake_limit")) throw error;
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
