import { useState } from "preact/hooks";
import { GameChoice } from "@/features/hosted-tables";
import type { Club, NewClub } from "@/shared/api/schema.generated";
import { Form } from "@/shared/forms/Form";
import { Switch, TextField } from "@/shared/forms/fields";
import { changedRules } from "@/shared/rules/ruleOptions";
import type { RuleValues } from "@/shared/rules/ruleTypes";

interface Props {
  club?: Club;
  submit: string;
  save(settings: NewClub): Promise<unknown>;
}

/** The rules come first and outside the form, since saving them as a preset is a form too. */
export function ClubForm({ club, submit, save }: Props) {
  const [rules, setRules] = useState<RuleValues>(club?.rules ?? {});
  const [byApproval, setByApproval] = useState(club?.by_approval ?? false);
  return (
    <>
      <details class="folded-rules">
        <summary>The club's rules</summary>
        <div class="stack">
          <GameChoice chosen={rules} onChange={setRules} />
        </div>
      </details>
      <Form
        submit={submit}
        action={(field) =>
          save({ name: field("name"), by_approval: byApproval, rules: changedRules(rules) })
        }
      >
        <TextField label="Name" name="name" autocomplete="off" defaultValue={club?.name} />
        <Switch
          label="By approval"
          note="Otherwise anyone who has the link can join"
          value={byApproval}
          onChange={setByApproval}
        />
      </Form>
    </>
  );
}
