import useSWR, { type SWRConfiguration, type SWRResponse } from "swr";

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Calls the server. A refusal, or no answer, rejects with a sentence for the user. */
export async function api<Reply = unknown>(
  method: Method,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<Reply> {
  const sent =
    body === undefined || body instanceof FormData || body instanceof Blob
      ? { body }
      : { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const response = await fetch(path, { method, signal, ...sent }).catch((error: unknown) => {
    throw signal?.aborted ? error : new Error("Dugout is not answering. Is it still running?");
  });
  const reply = await response.json().catch(() => undefined);
  if (!response.ok) throw new Error(reply?.error ?? `The server answered ${response.status}.`);
  return reply;
}

/** `GET path`, cached, and fetched again when the tab regains focus or on `mutate`. */
export function useApi<Reply>(
  path: string | null,
  options?: SWRConfiguration<Reply, Error>,
): SWRResponse<Reply, Error> {
  return useSWR(path, (at: string) => api<Reply>("GET", at), {
    shouldRetryOnError: false,
    dedupingInterval: 0,
    ...options,
  });
}
