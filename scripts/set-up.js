// Installs and builds whatever is missing or stale. It is JavaScript because it runs before anything is installed.
import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const newestIn = (folder) =>
  Math.max(...readdirSync(folder, { recursive: true }).map((name) => changedAt(join(folder, name))));

// What these print goes to stderr, so that the output of `npm start` can be piped.
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2] });

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  run("npm ci --ignore-scripts --include=dev --no-audit --no-fund --global=false");
}
if (changedAt("dist/.built") < Math.max(newestIn("src"), newestIn("packs"))) run("npm run -s build");
