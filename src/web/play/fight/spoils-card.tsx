import type { ComponentChildren } from "preact";
import { SPOILS } from "../../../engine/fight/spoils.ts";
import { coinName } from "../../../rules/game/game.ts";
import { capitalized } from "../../../rules/words.ts";
import { useTable } from "../../data/table.ts";
import { Button } from "../../ui/button.tsx";
import { TextInput } from "../../ui/inputs.tsx";
import { Card } from "../../ui/page.tsx";
import { act } from "../act.ts";
import { usePlayDraft } from "../drafts.ts";
import { useRetainersPay } from "../party/retainers-pay.tsx";

/** Who fell, and what the party stands to gain. Play goes on around it. */
export function SpoilsCard(): ComponentChildren {
  const { state, content } = useTable();
  const offered = SPOILS.of(state);
  const [xp, setXp] = usePlayDraft("spoils xp", String(offered.xp), offered.xp);
  const [coins, setCoins] = usePlayDraft("spoils coins", String(offered.coins), offered.coins);
  const [retainers, choices] = useRetainersPay();

  async function settle(done: Promise<boolean>): Promise<void> {
    if (!(await done)) return;
    setXp(String(offered.xp));
    setCoins(String(offered.coins));
  }

  return (
    <Card title="Spoils">
      <p>{offered.fallen.join(" ")}</p>
      {offered.finds.length > 0 && (
        <ul className="faint">
          {Object.entries(offered.finds).map(([at, find]) => (
            <li key={at}>{find}</li>
          ))}
        </ul>
      )}
      <div className="row halves">
        <TextInput label="XP" inputMode="numeric" value={xp} onChange={setXp} />
        <TextInput label={capitalized(coinName(content))} inputMode="numeric" value={coins} onChange={setCoins} />
      </div>
      {choices}
      <div className="chips">
        <Button
          look="primary"
          onClick={() => settle(act("spoils.take", { xp: xp || 0, coins: coins || 0, retainers }))}
        >
          Share them out
        </Button>
        {offered.lairs.map((treasure) => (
          <Button key={treasure} onClick={() => act("spoils.add", { treasure })}>
            Roll the lair: {treasure}
          </Button>
        ))}
        <Button onClick={() => settle(act("spoils.leave"))}>Leave them</Button>
      </div>
    </Card>
  );
}
