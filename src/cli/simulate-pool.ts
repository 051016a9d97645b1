import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { addTallies, batchesOf, EMPTY_TALLY, type Matchup, type Tally } from "../simulate/simulate.ts";

interface PoolOptions {
  readonly workers: number;
  readonly signal: AbortSignal;
  onProgress(fights: number): void;
}

/** Shares the batches among some threads. Once aborted, it gives what has been counted so far. */
export async function simulateInParallel(
  matchup: Matchup,
  fights: number,
  { workers, signal, onProgress }: PoolOptions,
): Promise<Tally> {
  const sizes = batchesOf(fights);
  const batches = sizes.entries();
  let tally = EMPTY_TALLY;
  const work = async (run: (batch: number, size: number) => Promise<Tally>): Promise<void> => {
    for (const [batch, size] of batches) {
      const counted = await run(batch, size);
      tally = addTallies(tally, counted);
      onProgress(tally.fights);
      if (signal.aborted) return;
    }
  };
  const threads = Array.from(
    { length: Math.min(workers, sizes.length) },
    () => new Worker(new URL("./simulate-worker.js", import.meta.url), { workerData: matchup }),
  );
  try {
    await Promise.all(
      threads.map((thread) =>
        work(async (batch, size) => {
          thread.postMessage({ batch, fights: size });
          return (await once(thread, "message"))[0];
        }),
      ),
    );
    return tally;
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
