// Runs one of the project's TypeScript tools, which Node 20 cannot do by itself: node scripts/run.mjs FILE [ARGUMENT...]
import { fork } from "node:child_process";
import { once } from "node:events";
import { bundled } from "./bundled.mjs";

const [file, ...rest] = process.argv.slice(2);
[process.exitCode] = await once(fork(await bundled(file), rest), "exit");
