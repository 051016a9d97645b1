import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Content } from "../../content/content.ts";
import { knownNameOfPlace, partedWordsOfWay } from "../../content/known-names.ts";
import { titleOf } from "../../content/places.ts";
import { OUT, type Place, type Site } from "../../content/site.ts";
import { InputError } from "../../dice/errors.ts";
import { describeTrap } from "../../engine/sites/contents.ts";
import { looksOf } from "../../engine/sites/ways.ts";
import { faultsInPlace } from "../../formats/pack/check-site.ts";
import {
  nextKeyIn,
  placesLeadingTo,
  placeTexts,
  readPlaceTexts,
  withoutPlace,
  withPlace,
  withWaysAbroad,
} from "../../formats/pack/edit-site.ts";
import { capitalized, sentences } from "../../rules/words.ts";
import { Button } from "../ui/button.tsx";
import { TextArea, TextInput } from "../ui/inputs.tsx";
import { finishSheet } from "../ui/overlay.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { useDraft } from "../ui/use-draft.ts";
import { labelOf, someNames } from "../ui/words.ts";
import { WanderingBox, withWanderingId } from "./wandering-box.tsx";
import "./places.css";

/** The lists that are always offered, with an example of each. Any other property that a place has is shown too. */
const LISTS: Readonly<Record<string, string>> = {
  exits: "2 (locked door, north)",
  monsters: "2d4 goblins (asleep)",
  traps: "Pit (save vs paralysis, 1d6 damage)",
  treasure: "120 gp; Garnet (50 gp)",
};
const OF_ITS_OWN = ["key", "name", "knownAs", "aloud", "notes"];

/** What some of its boxes will be taken for, so that a slip shows before it matters. */
function readingsOf({ exits = [], traps = [] }: Place, content: Content): Record<string, string | undefined> {
  const ways = exits.map((exit) =>
    exit.secret
      ? "no way, until they find it"
      : looksOf({ ...exit, label: partedWordsOfWay(exit.label).label, isOut: exit.to === OUT }),
  );
  const sprung = traps.map((trap) => describeTrap({ ...trap, is: "hidden" }, content));
  return {
    exits: ways.length > 0 ? `The players see: ${ways.join("; ")}.` : undefined,
    traps: sprung.length > 0 ? `Read as: ${sprung.join("; ")}.` : undefined,
  };
}

export interface SiteEditing {
  readonly site: Site;
  /** Where its monsters are looked for. */
  readonly content: Content;
  /** What its drafts' names start with. */
  readonly draftName: string;
  /** `change` is to be made to the site as it then stands. */
  onChange(change: (site: Site) => Site): unknown;
}

/** With no `place`, it writes a new one. */
export function PlaceEditor({
  site,
  place,
  content,
  draftName,
  onChange,
}: SiteEditing & { readonly place?: Place }): ComponentChildren {
  const blank = placeTexts(place ?? { key: nextKeyIn(site), name: "" });
  const [texts, setTexts] = useDraft(`${draftName} place ${place?.key ?? ""}`, blank);
  const [isRemoving, setRemoving] = useState(false);
  const { place: typed, faults } = readPlaceTexts(withWanderingId(texts, content));
  const read = withWaysAbroad(typed, site, content);
  const missing = faultsInPlace(read, site, content);
  const readings = readingsOf(read, content);
  const offered = { ...LISTS, ...(site.type === "region" && { terrain: "" }), wandering: "", rules: "" };

  const boxFor = (field: string, label = labelOf(field)) => ({
    label,
    value: texts[field] ?? "",
    error: faults[field],
    help: sentences(readings[field], capitalized(missing[field]?.filter(Boolean).join("; ") ?? "")) || undefined,
    onChange: (text: string) => setTexts({ ...texts, [field]: text }),
  });

  function save(): unknown {
    const [field] = Object.keys(faults);
    if (field) throw new InputError(`${field}: ${faults[field]}`);
    return onChange((now) => withPlace(now, read, place?.key));
  }

  const remove = (): Promise<boolean> => finishSheet(() => onChange((now) => withoutPlace(now, place?.key ?? "")));
  const leading =
    place && isRemoving ? placesLeadingTo(site, place.key).map((other) => ({ name: titleOf(other) })) : [];
  const footer = isRemoving ? (
    <>
      <p role="alert">
        {leading.length > 0 && `The ways to it from ${someNames(leading)} go with it. `}This cannot be undone.
      </p>
      <Button onClick={() => setRemoving(false)}>Keep it</Button>
      <Button look="danger" onClick={remove}>
        Remove it
      </Button>
    </>
  ) : (
    <>
      {place && site.places.some(({ key }) => key === place.key) && (
        <Button onClick={() => setRemoving(true)}>Remove</Button>
      )}
      <Button look="primary" onClick={() => finishSheet(save)}>
        Done
      </Button>
    </>
  );

  return (
    <Sheet title={place ? titleOf(place) : "A new place"} place="top" footer={footer}>
      <div className="place-heading">
        <TextInput {...boxFor("key")} autoCapitalize="off" placeholder={site.type === "region" ? "0304" : undefined} />
        <TextInput {...boxFor("name")} />
      </div>
      {place && read.key !== place.key && (
        <p className="warn">
          The ways to it will follow. A campaign remembers a place by its key, so it will be new there.
        </p>
      )}
      <TextInput {...boxFor("knownAs", "What the players call it")} placeholder={knownNameOfPlace(read) || "no name"} />
      <TextArea {...boxFor("aloud", "Read aloud")} rows={2} />
      <TextArea {...boxFor("notes", "Your notes")} />
      <div className="fields">
        {Object.keys({ ...offered, ...texts })
          .filter((field) => !OF_ITS_OWN.includes(field))
          .map((field) =>
            field in LISTS || field === "floor" || field === "rules" ? (
              <TextArea key={field} {...boxFor(field)} rows={2} placeholder={LISTS[field] && `e.g. ${LISTS[field]}`} />
            ) : field === "wandering" ? (
              <WanderingBox key={field} {...boxFor(field)} />
            ) : (
              <TextInput key={field} {...boxFor(field)} />
            ),
          )}
      </div>
    </Sheet>
  );
}
