import { api } from "../api/api";
import type { Avatar as AvatarName, Player, ProfileChange } from "../api/generated";
import { Avatar } from "../art/Avatar";
import { ANIMALS } from "../art/animals";
import { me } from "../player/session";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { orNotify } from "../ui/notices";
import "./profile.css";

async function change(profile: ProfileChange) {
  me.value = await api.changeProfile(profile);
}

export function Profile({ player }: { player: Player }) {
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
                onChange={() => orNotify(() => change({ avatar }))}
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
