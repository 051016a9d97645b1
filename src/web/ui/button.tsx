import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";
import { memoizeFor } from "../../dice/memoize.ts";
import { holdDuring } from "./double-tap.ts";

interface ButtonProps extends ComponentProps<"button"> {
  readonly look?: "primary" | "quiet" | "danger";
  readonly icon?: LucideIcon;
}

/** Preact skips an element that it has seen before, and a screen has dozens of icons. */
const pictureOf = memoizeFor((Icon: LucideIcon) => <Icon aria-hidden />);

export function Button({ look, icon, className = "", children, onClick, ...rest }: ButtonProps): ComponentChildren {
  return (
    <button
      type="button"
      className={`button ${className}`}
      data-look={look}
      onClick={(event) => holdDuring(event.currentTarget, onClick?.(event))}
      {...rest}
    >
      {icon && pictureOf(icon)}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "children"> {
  readonly icon: LucideIcon;
  /** Its name, for screen readers and as a tooltip. */
  readonly label: string;
}

export function IconButton({ label, className = "", ...rest }: IconButtonProps): ComponentChildren {
  return <Button look="quiet" className={`icon-only ${className}`} aria-label={label} title={label} {...rest} />;
}
