import { Refusal } from "../core/refusal.ts";

/** What a worker can do. Each is loaded when it is first asked for. */
const TASKS = {
  fixture: () => import("./tasks/fixture.ts"),
  matches: () => import("./tasks/matches.ts"),
  "read-upload": () => import("./tasks/read-upload.ts"),
  seasons: () => import("./tasks/seasons.ts"),
  think: () => import("./tasks/think.ts"),
};

export type TaskName = keyof typeof TASKS;
type Task<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>["default"];
export type TaskInput<Name extends TaskName> = Parameters<Task<Name>>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<Task<Name>>>;

export interface TaskCall {
  readonly name: TaskName;
  readonly input: unknown;
}

/** A refusal comes back as data, since an error loses its class between threads. */
export async function runTask({ name, input }: TaskCall): Promise<{ output?: unknown; refusal?: string }> {
  try {
    const { default: task } = await TASKS[name]();
    return { output: await task(input as never) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
