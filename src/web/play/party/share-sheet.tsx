import type { ComponentChildren } from "preact";
import { coinName } from "../../../rules/game/game.ts";
import { capitalized } from "../../../rules/words.ts";
import { useContent } from "../../data/content.ts";
import { Button } from "../../ui/button.tsx";
import { TextInput } from "../../ui/inputs.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { actAndClose } from "../act.ts";
import { usePlayDraft } from "../drafts.ts";
import { RareActions } from "../rare-actions.tsx";
import { useRetainersPay } from "./retainers-pay.tsx";

export function ShareSheet(): ComponentChildren {
  const [obols, setObols] = usePlayDraft("share obols", "");
  const [xp, setXp] = usePlayDraft("share xp", "");
  const [retainers, choices] = useRetainersPay();
  const coin = coinName(useContent());
  const share = (): Promise<void> => actAndClose("share", { obols: obols || 0, xp: xp || 0, retainers });
  return (
    <Sheet
      title="Share treasure"
      place="top"
      footer={
        <Button look="primary" onClick={share}>
          Share
        </Button>
      }
    >
      <div className="fields">
        <TextInput
          label={capitalized(coin)}
          help="Treasure is also XP"
          inputMode="numeric"
          data-autofocus
          value={obols}
          onChange={setObols}
        />
        <TextInput label="Further XP" inputMode="numeric" value={xp} onChange={setXp} />
      </div>
      {choices}
      <RareActions label="Or" offers={[{ action: "purse", label: "Change the party's purse" }]} />
    </Sheet>
  );
}
