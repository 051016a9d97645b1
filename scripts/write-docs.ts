import { writeFileSync } from "node:fs";
import { ruleReference } from "./rule-reference.ts";

writeFileSync("docs/rules.md", ruleReference());
