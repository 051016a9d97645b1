// The built package, as users get it, with the types of its source.
const built = (name: string): string => new URL(`../dist/lib/${name}.js`, import.meta.url).href;

export const library: typeof import("../src/index.ts") = await import(built("index"));
export const formats: typeof import("../src/formats/index.ts") = await import(built("formats"));
export const campaigns: typeof import("../src/campaign.ts") = await import(built("campaign"));
