import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon.js";

interface Props {
  readonly label: string;
  readonly icon?: IconName;
  readonly look?: "primary" | "plain" | "link";
  /** A disabled button keeps the focus, so that the keyboard does not lose its place. */
  readonly disabled?: boolean;
  readonly onClick: (event: MouseEvent) => void;
}

export function Button({ label, icon, look, disabled, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}

/** A button that shows only its icon. */
export function IconButton({
  label,
  icon,
  look = "plain",
  disabled,
  onClick,
}: Props & { icon: IconName }): JSX.Element {
  return (
    <button
      type="button"
      class={`button square ${look}`}
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
