/** A value as it comes back from a file or a socket. */
export const viaJson = (value) => JSON.parse(JSON.stringify(value));
