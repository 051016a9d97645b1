import { memo } from "preact/compat";
import { knownNameOfPlace } from "../../../content/known-names.ts";
import type { Place } from "../../../content/site.ts";
import { historyOf } from "../../../engine/sites/contents.ts";
import { nameOf } from "../../../engine/sites/position.ts";
import type { PlaceMemory } from "../../../engine/sites/state.ts";
import { LiveText } from "../../rolling/live-text.tsx";

/** It stays on the screen through a fight, and its text is slow to search for monsters. */
export const PlaceText = memo(({ place, memory }: { readonly place: Place; readonly memory: PlaceMemory }) => {
  const { name, aloud, notes } = place;
  const history = [...historyOf(memory), ...(memory.taken?.length ? [`Taken: ${memory.taken.join("; ")}.`] : [])].join(
    " ",
  );
  return (
    <>
      {knownNameOfPlace(place) !== name && <p className="faint">To the players it is {nameOf(place)}.</p>}
      {aloud && (
        <p className="boxed prose">
          <LiveText markup={aloud} />
        </p>
      )}
      {notes && (
        <p className="prose">
          <LiveText markup={notes} />
        </p>
      )}
      {memory.note && <p className="prose warn">{memory.note}</p>}
      {history && <p className="faint">{history}</p>}
    </>
  );
});
