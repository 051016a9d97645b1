import type { ComponentChildren } from "preact";
import { entriesToOffer, ringsOf } from "../../../content/nearness.ts";
import { readNumber } from "../../../content/printed/numbers.ts";
import type { Gear } from "../../../engine/characters/character.ts";
import { living } from "../../../engine/characters/find.ts";
import { fitted } from "../../../engine/characters/fitted.ts";
import { factsOf, gearLabel } from "../../../engine/characters/gear-facts.ts";
import { someOfGear } from "../../../engine/characters/holding.ts";
import { readGear } from "../../../engine/characters/read-gear.ts";
import { worthOf } from "../../../engine/characters/trade.ts";
import type { Table } from "../../../engine/feature.ts";
import { coins } from "../../../rules/game/game.ts";
import { useTable } from "../../data/table.ts";
import { Button } from "../../ui/button.tsx";
import { Segments, TextInput } from "../../ui/inputs.tsx";
import { outcomeOf } from "../../ui/notices.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { namedOptions } from "../../ui/words.ts";
import { act } from "../act.ts";
import { usePlayDraft } from "../drafts.ts";
import "./character-sheet.css";

interface Ware {
  readonly gear: Gear;
  /** As the action is to be given it. */
  readonly item: string;
}

const SIDES = [
  { value: "buy", label: "Buy" },
  { value: "sell", label: "Sell" },
];

/** What was typed, as it is read, and then all that has a price and is called something like it, the game's own first. */
function stockFor(typed: string, { content }: Table): Ware[] {
  const ringOf = (id: string): number =>
    ringsOf(content).findIndex(({ packs }) => packs.some((pack) => pack === content.packOf(id)));
  const listed = entriesToOffer("item", content)
    .filter(
      ({ name, aliases = [], cost }) =>
        cost !== undefined && [name, ...aliases].join().toLowerCase().includes(typed.toLowerCase()),
    )
    .sort((a, b) => ringOf(a.id) - ringOf(b.id) || a.name.localeCompare(b.name))
    .map((item) => ({ gear: fitted(item, content), item: item.id }));
  const gear = outcomeOf(() => readGear(typed, content)).value;
  if (!gear) return listed;
  const others = listed.filter((ware) => gearLabel(ware.gear) !== gearLabel(gear));
  return gear.entry ? [{ gear, item: typed }, ...others] : [...others, { gear, item: typed }];
}

export function ShopSheet(): ComponentChildren {
  const table = useTable();
  const { state, content } = table;
  const customers = living(state);
  const [chosen, choose] = usePlayDraft("shop customer", "");
  const [side, setSide] = usePlayDraft("shop side", "buy");
  const [wanted, setWanted] = usePlayDraft("shop item", "");
  const [some, setSome] = usePlayDraft("shop count", "");
  const [price, setPrice] = usePlayDraft("shop price", "");
  const customer = customers.find(({ id }) => id === chosen) ?? customers[0];
  if (!customer) return null;
  const isBuying = side === "buy";
  const wares = isBuying
    ? stockFor(wanted.trim(), table)
    : customer.gear.map((gear, at) => ({ gear: someOfGear(gear, readNumber(some)), item: `#${at + 1}` }));

  async function trade({ item, gear }: Ware): Promise<void> {
    const input = { who: customer?.id, item, price: price.trim() || undefined };
    if (await (isBuying ? act("gear.buy", input) : act("gear.sell", { ...input, count: gear.count }))) setPrice("");
  }

  return (
    <Sheet title="The market" place="top" holdsWork={false}>
      <Segments label="For" options={namedOptions(customers)} value={customer.id} onChange={choose} />
      <Segments
        label={`${customer.name} has ${coins(customer.purse, content)}, and the party ${state.party.purse}`}
        options={SIDES}
        value={side}
        onChange={setSide}
      />
      <div className="row halves">
        {isBuying ? (
          <TextInput label="Item" placeholder="6 torches" value={wanted} onChange={setWanted} />
        ) : (
          <TextInput label="How many" placeholder="All" inputMode="numeric" value={some} onChange={setSome} />
        )}
        <TextInput label="Price" placeholder="As listed" inputMode="numeric" value={price} onChange={setPrice} />
      </div>
      <ul className="list things">
        {wares.map(({ gear, item }) => {
          const worth = worthOf(gear, content);
          const listed = worth === undefined ? "no price" : coins((isBuying ? Math.ceil : Math.floor)(worth), content);
          return (
            <li key={item} className="row tight">
              <span className="grow">
                {gearLabel(gear)} <span className="faint">{factsOf(gear, table)}</span>
              </span>
              <Button
                className="price"
                aria-label={`${isBuying ? "Buy" : "Sell"} ${gearLabel(gear)}, ${price.trim() || listed}`}
                onClick={() => trade({ item, gear })}
              >
                {price.trim() || listed}
              </Button>
            </li>
          );
        })}
      </ul>
    </Sheet>
  );
}
