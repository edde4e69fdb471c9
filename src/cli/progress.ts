/** Runs `work` under a progress bar on standard error, where that is a terminal. */
export async function withProgress<Value>(
  total: number,
  unit: string,
  work: (onProgress: (done: number) => void) => Promise<Value>,
): Promise<Value> {
  if (!process.stderr.isTTY) return work(() => {});
  const { SingleBar, Presets } = (await import("cli-progress")).default;
  const bar = new SingleBar(
    { format: `{bar} {percentage}% of {total} ${unit}, {eta_formatted} left`, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  try {
    return await work((done) => bar.update(done));
  } finally {
    bar.stop();
  }
}
