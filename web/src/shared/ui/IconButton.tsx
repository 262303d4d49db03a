import { Icon, type IconName } from "@/shared/graphics/Icon";

interface Props {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, ...button }: Props) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...button}>
      <Icon name={icon} />
    </button>
  );
}
