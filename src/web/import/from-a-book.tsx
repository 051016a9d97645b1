import type { ComponentChildren } from "preact";
import { readStatBlock, type StatBlock } from "../../content/printed/read-stat-block.ts";
import { questionsAbout } from "../../content/printed/two-readings.ts";
import { capitalized } from "../../rules/words.ts";
import { Button } from "../ui/button.tsx";
import { TextArea } from "../ui/inputs.tsx";
import { useDraft } from "../ui/use-draft.ts";
import { VERBATIM } from "../ui/words.ts";

interface FromABookProps {
  readonly draftName: string;
  onRead(block: StatBlock): void;
}

/** A stat block as it is printed, to fill in the monster form. */
export function FromABook({ draftName, onRead }: FromABookProps): ComponentChildren {
  const [printed, setPrinted] = useDraft(`${draftName} printed`, "");
  const block = readStatBlock(printed);

  function fill(): void {
    if (block) onRead(block);
    setPrinted("");
  }

  return (
    <>
      <TextArea
        {...VERBATIM}
        label="Paste a stat block"
        placeholder="e.g. Bog ape: AC 6 [13], HD 4+1, Att 2 claws (1d4), ML 8"
        help={printed.trim() && !block ? "It needs Hit Dice or hit points, and one more number." : undefined}
        rows={2}
        value={printed}
        onChange={setPrinted}
      />
      {block &&
        questionsAbout(block).map((question) => (
          <p key={question} className="danger">
            {capitalized(question)}.
          </p>
        ))}
      {block && <Button onClick={fill}>Fill in the form</Button>}
    </>
  );
}
