// What adventures call their money, besides the five metals.

/** In the plural, as a pattern. */
export const OTHER_COINS = [
  "marks|crowns|florins|ducats|guilders|th?alers|groats|shillings|pennies|pence|farthings|sovereigns|guineas|livres",
  "francs|lire|doubloons|reales|pieces of eight|dollars|credits|obols|drachma[se]|staters|denarii|sesterces|solidi",
  "bezants|dinars|dirhams|shekels|rupees|roubles|taels|ryo|koku|silvers|coppers",
].join("|");
