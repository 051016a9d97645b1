import { Dices } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { useSettings } from "../data/settings.ts";
import { UndoButton } from "../play/slots.tsx";
import { Button } from "../ui/button.tsx";
import { NoticeList } from "../ui/notice-list.tsx";
import { ResultLine } from "../ui/result-line.tsx";
import { useLastResult } from "../ui/results.ts";

const ResultsSheet = lazy(async () => ({ default: (await import("./results-sheet.tsx")).ResultsSheet }));

/** The last result, the switch for physical dice, and Undo. */
export function Dock(): ReactNode {
  const result = useLastResult();
  const physicalDice = useSettings((settings) => settings.physicalDice);
  const [open, setOpen] = useState(false);

  return (
    <section className="frame-dock no-print" aria-label="Last result">
      <NoticeList />
      <div className="dock-bar">
        <div className="grow" role="status">
          {result ? (
            <button type="button" className="list-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
              <ResultLine key={result.serial} result={result} />
            </button>
          ) : (
            <p className="dock-empty">Nothing rolled yet.</p>
          )}
        </div>
        <Button
          look="quiet"
          icon={Dices}
          className="dock-button"
          aria-pressed={physicalDice}
          title="Type in the faces of physical dice"
          onClick={() => useSettings.setState({ physicalDice: !physicalDice })}
        >
          My dice
        </Button>
        <UndoButton />
      </div>
      <Suspense>{open && <ResultsSheet onClose={() => setOpen(false)} />}</Suspense>
    </section>
  );
}
