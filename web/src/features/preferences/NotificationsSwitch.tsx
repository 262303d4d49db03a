import {
  notificationsAreOn,
  offersNotifications,
  setNotifications,
} from "@/shared/device/notifications";
import { Switch } from "@/shared/forms/fields";
import { notify } from "@/shared/ui/notify";

export function NotificationsSwitch() {
  async function change(wanted: boolean) {
    if (await setNotifications(wanted)) return;
    notify("Your browser is blocking notifications. Allow them in its settings for this site.");
  }
  if (!offersNotifications) return null;
  return (
    <Switch
      label="Notifications"
      note="Invitations and your turn, while this tab is hidden"
      value={notificationsAreOn()}
      onChange={change}
    />
  );
}
