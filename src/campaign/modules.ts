/** The rules that a campaign chooses between. The first of each is the default. */
export const ATTACK_MODULES = ["classic", "dodge-block"] as const;
export const HARM_MODULES = ["hit-points", "armor", "endurance"] as const;
export const SAVE_MODULES = ["categories", "single"] as const;
/** Chosen for each caster; a campaign's own choice is the default for new ones. */
export const MAGIC_MODULES = ["mana", "slots", "lexestins", "drain"] as const;
