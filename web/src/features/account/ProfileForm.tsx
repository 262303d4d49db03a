import { api } from "@/shared/api/client";
import type { Avatar as AvatarName, Player, ProfileChange } from "@/shared/api/schema.generated";
import { Form } from "@/shared/forms/Form";
import { TextField } from "@/shared/forms/fields";
import { Avatar } from "@/shared/graphics/Avatar";
import { ANIMALS } from "@/shared/graphics/avatarAnimals";
import { me } from "@/shared/session/session";
import { notifyOnError } from "@/shared/ui/notify";
import "./profile-form.css";

async function change(profile: ProfileChange) {
  me.value = await api.patch("/me", { body: profile });
}

export function ProfileForm({ player }: { player: Player }) {
  return (
    <section class="panel stack">
      <h2>At the table</h2>
      <fieldset class="field">
        <legend>Avatar</legend>
        <div class="avatars">
          {(Object.keys(ANIMALS) as AvatarName[]).map((avatar) => (
            <label key={avatar}>
              <input
                type="radio"
                name="avatar"
                aria-label={avatar}
                checked={avatar === player.avatar}
                onChange={() => notifyOnError(() => change({ avatar }))}
              />
              <Avatar player={{ avatar, bot: false }} />
            </label>
          ))}
        </div>
      </fieldset>
      <Form
        submit="Change name"
        tone="plain"
        done="Your name is changed."
        action={(field) => change({ name: field("name") })}
      >
        <TextField
          key={player.name}
          label="Name"
          name="name"
          autocomplete="nickname"
          defaultValue={player.name}
        />
      </Form>
    </section>
  );
}
