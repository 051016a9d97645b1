import { Dices, Pencil, TextSearch } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { isRolled } from "../../compendium/find.ts";
import type { Content } from "../../content/content.ts";
import type { Entry, Pack } from "../../content/entry.ts";
import { isEmpty } from "../../formats/import/account.ts";
import { entryGist } from "../../formats/import/gist.ts";
import {
  type ImportedTable,
  type ImportResult,
  type Lines,
  PACK_FORMAT,
  withVariants,
} from "../../formats/import/result.ts";
import { faultsInWays } from "../../formats/import/sites/faults.ts";
import { toPack } from "../../formats/import/to-pack.ts";
import { faultsOfPack } from "../../formats/pack/faults-of-pack.ts";
import { createContent } from "../../language/content.ts";
import { capitalized, plural } from "../../rules/words.ts";
import { useContent } from "../data/content.ts";
import { rollTarget } from "../rolling/roll-target.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Check } from "../ui/inputs.tsx";
import { openSheet } from "../ui/overlay.tsx";
import { Card } from "../ui/page.tsx";
import { useShowMore } from "../ui/show-more.tsx";
import { EntrySheet } from "./entry-sheet.tsx";
import { importDraftName, useImportDraft } from "./import-draft.ts";
import { LeftOut } from "./left-out.tsx";
import { type Finding, findingsIn, localId, type Mend } from "./mends.ts";
import { PlaceList } from "./place-list.tsx";
import { SaveCard } from "./save-card.tsx";
import { faultsIn } from "./table-editor.tsx";
import { troublesOf } from "./troubles.ts";

const NO_MENDS: readonly Mend[] = [];
const MOST_NOTES = 20;
const PLURALS: Readonly<Record<string, string>> = { lore: "lore", class: "classes" };

interface FoundProps {
  readonly result: ImportResult;
  /** The source has changed since it was read. */
  readonly isStale: boolean;
  onShowLines?(lines: Lines): void;
}

export function FoundList({ result, isStale, onShowLines }: FoundProps): ComponentChildren {
  const [mends, setMends] = useImportDraft("mends", NO_MENDS);
  const [ticks, setTicks] = useImportDraft<Readonly<Record<string, boolean>>>("ticks", {});
  const asFound = useMemo(() => toPack(result, undefined, result.tables), [result]);
  const sure = useMemo(() => new Set(toPack(result).entries.map(({ id }) => id)), [result]);
  const findings = useMemo(() => findingsIn(asFound, mends), [asFound, mends]);
  const pack = useMemo(() => ({ ...asFound, entries: findings.map(({ entry }) => entry) }), [asFound, findings]);
  const tickOf = (entry: Entry): string => `${entry.kind} ${localId(entry)}`;
  const isKept = (entry: Entry): boolean => ticks[tickOf(entry)] ?? sure.has(entry.id);

  function mend({ found, mend: earlier }: Finding, mended?: Entry): void {
    setMends([...mends.filter((each) => each !== earlier), ...(mended ? [{ pack: pack.name, found, mended }] : [])]);
  }

  const [shown, more] = useShowMore(findings, 50);
  const tables = useMemo(() => new Map(withVariants(result.tables).map((table) => [table.id, table])), [result]);
  const beside = new Set([
    ...[...tables.values()].flatMap(({ name, warnings }) => warnings.map((each) => `${name}: ${each}`)),
    ...result.others.flatMap((entry) => (entry.kind === "site" ? faultsInWays(entry) : [])),
  ]);
  const { packs } = useContent();
  const faults = useMemo(() => {
    if (result.format !== PACK_FORMAT) return [];
    // Those of tables and rules are shown beside them.
    const shown = pack.entries.filter(({ kind }) => kind === "table" || kind === "rule").map(({ name }) => `${name}: `);
    return faultsOfPack(pack, packs).filter((fault) => !shown.some((name) => fault.startsWith(name)));
  }, [result, pack, packs]);
  const doubtsOf = ({ kind, name }: Entry): string[] =>
    kind === "monster" || kind === "spell" ? result.warnings.filter((warning) => warning.startsWith(`${name}: `)) : [];
  const doubts = shown.map(({ found }) => doubtsOf(found));
  for (const doubt of doubts.flat()) beside.add(doubt);
  const general = [...new Set([...result.warnings, ...faults])].filter((warning) => !beside.has(warning));
  const [warnings, moreWarnings] = useShowMore(general, MOST_NOTES);
  const others = [...new Set(result.others.map(({ kind }) => kind))].map(
    (kind) => [kind, result.others.filter((entry) => entry.kind === kind)] as const,
  );
  const content = useMemo(() => createContent([...packs, pack]), [packs, pack]);
  const counts = [
    ...Object.entries({ table: result.tables, monster: result.monsters, spell: result.spells }),
    ...others,
  ]
    .filter(([, found]) => found.length > 0)
    .map(([kind, found]) => plural(found.length, kind, PLURALS[kind]));
  if (isEmpty(result)) {
    return (
      <>
        <p className="danger" role="alert">
          Nothing here could be imported.
        </p>
        <LeftOut skipped={result.skipped} onShowLines={onShowLines} />
      </>
    );
  }
  return (
    <>
      <Card title={`Found ${counts.join(", ")}`}>
        <ul className="list">
          {shown.map((finding, at) => (
            <FoundEntry
              key={finding.entry.id}
              finding={finding}
              pack={pack}
              content={content}
              source={tables.get(finding.entry.id)}
              doubts={doubts[at] ?? []}
              placeLines={result.placeLines?.[finding.entry.id]}
              isKept={isKept(finding.entry)}
              onTick={(isTicked) => setTicks({ ...ticks, [tickOf(finding.entry)]: isTicked })}
              onMend={(mended) => mend(finding, mended)}
              onShowLines={onShowLines}
            />
          ))}
        </ul>
        {more}
        {warnings.map((warning) => (
          <p key={warning} className="warn">
            {warning}
          </p>
        ))}
        {moreWarnings}
      </Card>
      <LeftOut skipped={result.skipped} onShowLines={onShowLines} />
      <SaveCard pack={pack} kept={pack.entries.filter(isKept)} isStale={isStale} />
    </>
  );
}

interface FoundEntryProps extends Pick<FoundProps, "onShowLines"> {
  readonly finding: Finding;
  readonly pack: Pack;
  /** With `pack` in it. */
  readonly content: Content;
  readonly source?: ImportedTable;
  /** The import's warnings about it as it was found, which a mend answers. */
  readonly doubts: readonly string[];
  readonly placeLines?: Readonly<Record<string, Lines>>;
  readonly isKept: boolean;
  onTick(isKept: boolean): void;
  /** With nothing, the entry goes back to what the source says. */
  onMend(mended?: Entry): void;
}

function FoundEntry({
  finding,
  pack,
  content,
  source,
  doubts,
  placeLines,
  isKept,
  onTick,
  onMend,
  onShowLines,
}: FoundEntryProps): ComponentChildren {
  const { entry, mend } = finding;
  const { id, name } = entry;
  const faults = useMemo(() => (entry.kind === "table" ? faultsIn(entry).map(({ message }) => message) : []), [entry]);
  const troubles = useMemo(() => (entry.kind === "rule" ? troublesOf(entry, content) : []), [entry, content]);
  const others = source?.warnings.filter((warning) => !/^(?:gap|overlap)/.test(warning)) ?? [];
  const unanswered = mend ? [] : doubts.map((doubt) => `${capitalized(doubt.slice(finding.found.name.length + 2))}.`);
  const about =
    entry.kind === "table"
      ? `${entry.dice}${source?.guessed ? " (guessed)" : ""}, ${plural(entry.rows.length, "row")}`
      : entryGist(entry);
  const { lines } = source ?? {};
  return (
    <li aria-label={name}>
      <div className="row tight">
        <div className="grow">
          <Check label={name} help={about} value={isKept} onChange={onTick} />
        </div>
        {lines && onShowLines && (
          <IconButton icon={TextSearch} label="Show it in the source" onClick={() => onShowLines(lines)} />
        )}
        <IconButton
          icon={Pencil}
          label="Mend"
          onClick={() =>
            openSheet(
              <EntrySheet entry={entry} pack={pack} draftName={importDraftName(localId(entry))} onSave={onMend} />,
            )
          }
        />
        {isRolled(entry) && <IconButton icon={Dices} label="Roll" onClick={() => rollTarget(id, { content })} />}
      </div>
      {mend && (
        <div className="row">
          <p className="faint grow">Mended.</p>
          <Button look="quiet" onClick={() => onMend()}>
            Drop the mend
          </Button>
        </div>
      )}
      {[...new Set([...faults, ...troubles, ...others, ...unanswered])].map((warning) => (
        <p key={warning} className="warn">
          {warning}
        </p>
      ))}
      {entry.kind === "site" && (
        <PlaceList
          site={entry}
          content={content}
          draftName={importDraftName(localId(entry))}
          onChange={(change) => onMend(change(entry))}
          actions={({ key }) =>
            placeLines?.[key] &&
            onShowLines && (
              <IconButton
                icon={TextSearch}
                label={`Show ${key} in the source`}
                onClick={() => onShowLines(placeLines[key] as Lines)}
              />
            )
          }
        />
      )}
    </li>
  );
}
