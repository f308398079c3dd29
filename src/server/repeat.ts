/** Runs a job that never rejects at this interval, skipping a turn while it is busy. Returns the way to stop. */
export function repeat(job: () => Promise<void>, intervalMs: number): () => void {
  let isBusy = false;
  const timer = setInterval(async () => {
    if (isBusy) return;
    isBusy = true;
    await job();
    isBusy = false;
  }, intervalMs);
  return () => clearInterval(timer);
}
