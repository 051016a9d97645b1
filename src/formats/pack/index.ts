export { checkPack } from "./check-pack.ts";
export { formatProblem, isError, type Problem } from "./problem.ts";
export { type ReadPack, readPack } from "./read-pack.ts";
export { writePack } from "./write-pack.ts";
