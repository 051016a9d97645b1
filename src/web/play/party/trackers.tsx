import type { ComponentChildren } from "preact";
import type { TrackerReading } from "../../../engine/house-rules/trackers.ts";
import { act } from "../act.ts";
import { NumberBox } from "./numbers.tsx";

interface TrackersProps {
  /** As the action `track` names their holder. */
  readonly who: string;
  readonly readings: readonly TrackerReading[];
  /** Goes before each name, where the holder is not plain from the place. */
  readonly whose?: string;
}

/** A box for each tracker. One that is emptied goes back to its start. */
export function Trackers({ who, readings, whose }: TrackersProps): ComponentChildren {
  if (readings.length === 0) return null;
  return (
    <div className="numbers trackers">
      {readings.map(({ tracker: { id, name, start = 0, secret }, value }) => (
        <NumberBox
          key={id}
          draftName={`tracker ${who} ${id}`}
          label={`${whose ? `${whose}: ` : ""}${name}${secret ? " (secret)" : ""}`}
          value={value}
          isSecret={secret}
          onEnter={(typed) => act("track", { who, tracker: id, value: typed ?? start })}
        />
      ))}
    </div>
  );
}
