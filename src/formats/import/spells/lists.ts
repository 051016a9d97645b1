// The titles under which names and text are spells, though they have no range or duration to show it.

export const FEWEST_IN_A_LIST = 3;

const SPELL_LIST = /\b(?:spell(?:s|books?| list| descriptions)|cantrips|miracles)\b|^\w+(?:st|nd|rd|th) circle$/i;
/** A section of rules about spells has names and sentences too. */
export const RULES_OF_MAGIC =
  /\b(?:casting|learning|memori[sz]ing|preparing|reversing|crafting|creating|researching|mishaps?|failures?|slots|per day|components|scrolls|rules|glossary|terms|terminology|definitions|format|reading|how)\b/i;

export const titlesAList = (title: string): boolean => SPELL_LIST.test(title);

export const isSpellList = (title: string): boolean => titlesAList(title) && !RULES_OF_MAGIC.test(title);

/** What a glossary explains. No spell is called any of them. */
const TERM_OF_MAGIC =
  /^(?:range|duration|saves?|saving throws?|concentration|(?:spell |caster )?level|targets?|area(?: of effect)?|effect|components?|casting(?: time)?|reversible|reversed|rituals?|touch|self|schools?|spell ?books?|scrolls?|cantrips?|caster|mishaps?|dooms?|(?:magic|mana) dice|md|instant(?:aneous)?|permanent|verbal|somatic|material|slots?|notes?)$/i;

export const isATerm = (name: string): boolean => TERM_OF_MAGIC.test(name);
export const EXPLAINS_TERMS = "it explains the terms of spells, and is not one";
