import { useKeys } from "../../../ui/use-keys.ts";

/** 1, 2, 3… choose, and Enter confirms. */
export function useChoiceKeys<Choice>(
  choices: readonly Choice[],
  choose: (choice: Choice) => void,
  confirm: (() => unknown) | undefined,
): void {
  useKeys({ ...Object.fromEntries(choices.map((choice, index) => [index + 1, () => choose(choice)])), enter: confirm });
}
