import { randomBytes } from "node:crypto";

/** The visitor id of whoever runs Dugout. The command line always acts as the owner. */
export const OWNER = "owner";

/** Names something. It is no secret, and gives no access. Hexadecimal, so that it never looks like an option. */
export function newId(): string {
  return randomBytes(6).toString("hex");
}

/** 128 bits that nobody can guess. */
export function newSecret(): string {
  return randomBytes(16).toString("hex");
}
