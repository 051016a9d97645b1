import type { ComponentChildren } from "preact";
import type { Figures } from "../../compendium/compare.ts";
import { Scroller } from "../ui/page.tsx";
import { labelOf } from "../ui/words.ts";
import "./lab.css";

export function FiguresTable({ figures: { axis, labels, columns } }: { readonly figures: Figures }): ComponentChildren {
  const greatest = Math.max(...columns.flatMap(({ values }) => values));
  return (
    <>
      <Scroller label="The odds">
        <table className="table odds-table">
          <thead>
            <tr>
              <th scope="col">{labelOf(axis)}</th>
              {Object.entries(columns).map(([at, { title, note }]) => (
                <th key={at} scope="col">
                  {title} <span className="faint">{note}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {labels.map((label, row) => (
              <tr key={label}>
                <th scope="row">
                  <span className="result-words">{label}</span>
                </th>
                {Object.entries(columns).map(([at, { values, texts }]) => (
                  <td
                    key={at}
                    className="number"
                    style={{ backgroundSize: `${(100 * Math.max(0, values[row] ?? 0)) / greatest}% 4px` }}
                  >
                    {texts[row]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p className="faint">Figures are rounded to their last digit.</p>
    </>
  );
}
