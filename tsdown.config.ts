import { defineConfig } from "tsdown";

export default defineConfig([
  {
    name: "cli",
    entry: { houserule: "src/cli/houserule.ts", "simulate-worker": "src/cli/simulate-worker.ts" },
    outDir: "dist/cli",
    // One bundle loads several times faster than the same packages from node_modules.
    deps: { alwaysBundle: [/./], onlyBundle: false },
    minify: true,
    shims: true,
    fixedExtension: false,
    dts: false,
    logLevel: "warn",
  },
  {
    name: "lib",
    entry: { index: "src/index.ts", formats: "src/formats/index.ts", campaign: "src/campaign.ts" },
    outDir: "dist/lib",
    platform: "neutral",
    fixedExtension: false,
    dts: true,
    logLevel: "warn",
  },
]);
