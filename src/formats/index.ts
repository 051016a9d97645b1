export { EXPORT_FORMATS, type Exported, type ExportFormat, exportTables } from "./export/export-tables.ts";
export { type ImportOptions, importTables, toPack } from "./import/import-tables.ts";
export type { ImportedRow, ImportedTable, ImportResult } from "./import/result.ts";
export { checkPack, formatProblem, type Problem, readPack, writePack } from "./pack/index.ts";
