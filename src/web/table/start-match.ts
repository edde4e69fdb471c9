import { navigate } from "wouter/use-browser-location";
import type { NewMatch } from "../../server/protocol.ts";
import { api } from "../ui/api.ts";
import { attempt } from "../ui/toast.tsx";

/** Makes a match and goes to it. */
export function startMatch(match: NewMatch): Promise<boolean> {
  return attempt(async () => navigate(`/matches/${(await api<{ id: string }>("POST", "/api/matches", match)).id}`));
}
