import fc from "fast-check";

fc.configureGlobal({ seed: 20130703, numRuns: 200 });
