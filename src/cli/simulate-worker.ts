import { parentPort, workerData } from "node:worker_threads";
import { runBatch } from "../simulate/simulate.ts";

parentPort?.on("message", ({ batch, fights }: { batch: number; fights: number }) => {
  parentPort?.postMessage(runBatch(workerData, batch, fights));
});
