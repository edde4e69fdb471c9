import { Refusal } from "../core/refusal.ts";

export type TaskName = string;

export interface TaskCall {
  readonly name: TaskName;
  readonly input: unknown;
}

/** A refusal comes back as data, since an error loses its class between threads. */
export async function runTask({ name, input }: TaskCall): Promise<{ output?: unknown; refusal?: string }> {
  try {
    const { default: task } = await import(`./tasks/${name}.ts`);
    return { output: await task(input) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
