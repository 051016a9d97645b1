import { expect, it } from "vitest";
import { workspace } from "./run.ts";

const { run, ok, json } = workspace();
const PASTE = "Steps:\n1. Sit\n2. Talk\n3. Pay\n\nInn guests (d2)\n1. 1d4 monks\n2. A spy\n";

it("saves an import, rolls it by name, never overwrites it silently, and exports it", () => {
  expect(ok("import - --name inn --credit Me", PASTE)).toMatch(
    /inn.inn-guests +Inn guests: 1d2, 2 rows.*Skipped:.*Steps/s,
  );
  expect(json("roll inn guests --rolled 1,3").text).toBe("3 (1d4) monks");
  expect(ok("show inn.inn-guests")).toContain("Credit: Me");
  expect(run("import - --name inn", PASTE)).toMatchObject({ status: 2, stderr: expect.stringContaining("--force") });
  expect(ok("export inn --to obsidian")).toContain("| 1 | `dice: 1d4` monks |");
});

it("saves nothing on a dry run", () => {
  expect(json("import - --dry-run --name dry", PASTE).saved).toBeNull();
  expect(run("roll dry.inn-guests").status).toBe(2);
});
