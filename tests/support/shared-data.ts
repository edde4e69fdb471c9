import { existsSync } from "node:fs";
import { resolve } from "node:path";

const folder = resolve(import.meta.dirname, "../../../shared/data");

/** Real files are no part of the project: tests that read them use `skipIf(!hasSharedData)`. */
export const hasSharedData = existsSync(folder);
export const sharedData = (path) => resolve(folder, path);
