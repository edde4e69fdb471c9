import { deflateRawSync, inflateRawSync } from "node:zlib";

/** JSON, compressed as the store keeps it. A worker may pack a match's events to spare the main thread. */
export function pack(value: unknown): Uint8Array {
  // A copy, since zlib hands out slices of a larger buffer, all of which would be sent between threads.
  return new Uint8Array(deflateRawSync(JSON.stringify(value), { level: 1 }));
}

export function unpack<Value>(packed: Uint8Array): Value {
  return JSON.parse(inflateRawSync(packed).toString());
}
