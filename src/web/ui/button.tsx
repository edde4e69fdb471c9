import type { ComponentProps, ReactNode } from "react";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps extends ComponentProps<"button"> {
  /** A page has one primary button: the obvious next action. A link gets the same look from `class="button"`. */
  readonly look?: "primary" | "quiet" | "danger";
  readonly small?: boolean;
  readonly icon?: IconName;
}

export function Button({ look, small, icon, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={["button", look, small && "small", className].filter(Boolean).join(" ")} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  ...rest
}: ButtonProps & { readonly label: string; readonly icon: IconName }): ReactNode {
  return <Button look="quiet" small aria-label={label} title={label} {...rest} />;
}
