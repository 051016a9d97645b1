import { BookmarkPlus, Dices, Lock, LockOpen, RefreshCw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { ruleFor } from "../../compendium/find.ts";
import { nameOfKey } from "../../rules/fields.ts";
import { coinName } from "../../rules/game/game.ts";
import { useContent } from "../data/content.ts";
import { DiceText } from "../rolling/live-text.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { FieldsForm, type Typed } from "../ui/fields-form.tsx";
import { Stepper } from "../ui/inputs.tsx";
import { useDraft } from "../ui/use-draft.ts";
import { labelOf } from "../ui/words.ts";
import { offerToKeep } from "./keep-sheet.tsx";
import { SendToFight } from "./send-to-fight.tsx";
import { useGenerator } from "./use-generator.ts";

const MOST_AT_ONCE = 50;

interface RollPanelProps {
  readonly target: string;
  readonly input: Typed;
  /** Without it, the inputs are asked for elsewhere on the page. */
  onInput?(input: Typed): void;
}

/** A rule's form and its results. One that is made in parts can have each locked or rerolled. */
export function RollPanel({ target, input, onInput }: RollPanelProps): ComponentChildren {
  const content = useContent();
  const rule = ruleFor(target, content);
  const coin = coinName(content);
  const [times, setTimes] = useDraft(`library ${target} times`, "1");
  const { results, parts, locked, toggleLock, roll, reroll } = useGenerator(target, rule.name, input);
  const monsters = results.flatMap((result) => result.monsters);
  return (
    <>
      <form
        className="card stack no-print"
        onSubmit={(event) => {
          event.preventDefault();
          void roll(Math.min(MOST_AT_ONCE, Number(times) || 1));
        }}
      >
        {onInput && <FieldsForm fields={rule.input} typed={input} onChange={onInput} />}
        <div className="row halves">
          <Stepper label="How many" min={1} max={MOST_AT_ONCE} value={times} onChange={setTimes} />
          <Button type="submit" look="primary" icon={Dices}>
            Roll
          </Button>
        </div>
      </form>
      {(parts.length > 1 || locked.length > 0) && (
        <ul className="parts no-print" aria-label="Parts">
          {parts.map((part) => (
            <li key={part} className="row tight">
              <span className="grow one-line">{labelOf(part, coin)}</span>
              <IconButton
                icon={locked.includes(part) ? Lock : LockOpen}
                label={`Lock ${nameOfKey(part, coin)}`}
                aria-pressed={locked.includes(part)}
                onClick={() => toggleLock(part)}
              />
              <IconButton
                icon={RefreshCw}
                label={`Reroll ${nameOfKey(part, coin)}`}
                disabled={locked.includes(part)}
                onClick={() => reroll(part)}
              />
            </li>
          ))}
        </ul>
      )}
      {monsters.length > 0 && <SendToFight monsters={monsters} name={rule.name} />}
      {results.length > 0 && (
        <ol className="stack list results" aria-label="Results">
          {Object.entries(results).map(([at, generated]) => (
            <li key={at} className="boxed">
              <Button icon={BookmarkPlus} className="no-print" onClick={() => offerToKeep(generated)}>
                Keep
              </Button>
              <p className="prose">
                <DiceText text={generated.text} />
              </p>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
