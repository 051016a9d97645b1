import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { lock } from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";
import type { Campaign } from "../campaign/campaign.ts";
import { MAX_CAMPAIGN_BYTES, readCampaign, writeCampaign } from "../campaign/file.ts";
import { InputError } from "../dice/errors.ts";
import { readBytes } from "./read-text.ts";

/** A lock that has not been touched for this long belonged to a process that was killed. */
const STALE_MS = 10_000;

export function campaignText(path: string): string {
  return new TextDecoder().decode(readBytes(path, MAX_CAMPAIGN_BYTES));
}

export function openCampaign(path: string): Campaign {
  try {
    return readCampaign(campaignText(path));
  } catch (error) {
    if (!(error instanceof InputError) || !error.message.includes("can be recovered, with")) throw error;
    throw new InputError(`${error.message}: houserule campaign recover FILE NEW-FILE`);
  }
}

/** Reads, changes and writes under a lock, so that two processes never lose each other's work. */
export function changeCampaign(path: string, change: (campaign: Campaign) => Campaign): Promise<Campaign> {
  if (!existsSync(path)) throw new InputError(`there is no campaign at ${path}; make one with houserule campaign new`);
  return locked(path, true, () => save(path, change(openCampaign(path))));
}

export function createCampaign(path: string, campaign: Campaign): Promise<Campaign> {
  return locked(path, false, () => {
    if (existsSync(path)) throw new InputError(`${path} is already there`);
    return save(path, campaign);
  });
}

async function locked<T>(path: string, realpath: boolean, work: () => T): Promise<T> {
  const retries = { retries: 600, factor: 1, minTimeout: 30, randomize: true };
  if (!existsSync(dirname(path))) throw new InputError(`there is no folder ${dirname(path)}`);
  const release = await lock(path, { stale: STALE_MS, realpath, retries }).catch((error: Error) => {
    throw new InputError(`${path} could not be locked for writing: ${error.message}`);
  });
  try {
    return work();
  } finally {
    await release();
  }
}

/** The new file is written beside the old, flushed, and only then renamed over it. */
function save(path: string, campaign: Campaign): Campaign {
  const text = writeCampaign(campaign);
  if (Buffer.byteLength(text) > MAX_CAMPAIGN_BYTES)
    throw new InputError("the campaign has reached its size limit, so the action was not saved");
  try {
    writeFileAtomic.sync(path, text);
  } catch (error) {
    throw new InputError(`the action was not saved, and ${path} is as it was: ${(error as Error).message}`);
  }
  return campaign;
}
