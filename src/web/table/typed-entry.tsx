import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { Button } from "../ui/button.tsx";

interface TypedEntryProps extends ComponentProps<"input"> {
  readonly label: string;
  readonly action: string;
  /** Throws a refusal, which is shown beside the text so that it can be mended. */
  onEnter(text: string): unknown;
}

export function TypedEntry({ label, action, onEnter, ...input }: TypedEntryProps): ReactNode {
  const id = useId();
  const [text, setText] = useState("");
  const [fault, setFault] = useState("");
  const submit = (): void => {
    try {
      onEnter(text);
      setText("");
      setFault("");
    } catch (error) {
      setFault((error as Error).message);
    }
  };
  return (
    <form
      className="typed-entry"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <input
        aria-label={label}
        aria-describedby={id}
        aria-invalid={fault !== ""}
        autoComplete="off"
        value={text}
        onChange={(event) => setText(event.target.value)}
        {...input}
      />
      <Button type="submit" look="primary">
        {action}
      </Button>
      <span id={id} role="alert" className="small">
        {fault}
      </span>
    </form>
  );
}
