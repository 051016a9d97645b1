import type { ComponentChildren } from "preact";
import { isBomb } from "../../../content/item.ts";
import { isUnaimed } from "../../../content/spell.ts";
import type { Character, Gear } from "../../../engine/characters/character.ts";
import { spellIn } from "../../../engine/characters/holding.ts";
import { entryOf } from "../../../engine/entry-called.ts";
import type { Creature } from "../../../engine/fight/state.ts";
import { isAimed } from "../../../engine/house-rules/invoking.ts";
import "../../data/bundled-prose.ts";
import { useContent } from "../../data/content.ts";
import { LiveText } from "../../rolling/live-text.tsx";
import { Button } from "../../ui/button.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { actAndClose } from "../act.ts";
import { useTargets } from "./targets.tsx";

interface UseSheetProps {
  readonly user: Creature;
  readonly name: string;
  readonly text?: string;
  readonly targets: "needed" | "optional" | "none";
  use(targets: readonly string[]): Promise<void>;
}

function UseSheet({ user, name, text, targets: wanted, use }: UseSheetProps): ComponentChildren {
  const [targets, chips] = useTargets(user, undefined, true);
  const footer = (
    <Button
      look="primary"
      disabled={wanted === "needed" && targets.length === 0}
      onClick={() => use(wanted === "none" ? [] : targets)}
    >
      Use it
    </Button>
  );
  return (
    <Sheet title={`${user.name}: ${name}`} footer={footer}>
      {text && (
        <p className="prose">
          <LiveText markup={text} />
        </p>
      )}
      {wanted === "optional" && <p className="faint">It is for {user.name}, unless you pick someone else.</p>}
      {wanted !== "none" && chips}
    </Sheet>
  );
}

export function PowerSheet({ user, id }: { readonly user: Creature; readonly id: string }): ComponentChildren {
  const rule = useContent().find(id);
  return (
    <UseSheet
      user={user}
      name={rule?.name ?? id}
      text={rule?.text}
      targets={rule?.kind === "rule" && isAimed(rule) ? "needed" : "none"}
      use={(targets) => actAndClose("power", { who: user.id, power: id, targets })}
    />
  );
}

/** For an item that has a rule for its use. */
export function ItemSheet({ holder, gear }: { readonly holder: Character; readonly gear: Gear }): ComponentChildren {
  const content = useContent();
  const spell = spellIn(gear, content);
  const item = entryOf("item", gear, content);
  const text = item?.text ?? spell?.text;
  return (
    <UseSheet
      user={holder}
      name={gear.name}
      text={text}
      targets={spell && isUnaimed(spell) ? "none" : spell?.damage || (item && isBomb(item)) ? "needed" : "optional"}
      use={(targets) => actAndClose("gear.use", { who: holder.id, item: gear.name, targets })}
    />
  );
}
