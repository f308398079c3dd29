/** The rooms that every server has beside its games. */
export const RANKED = "ranked";
export const PARTY = "party";
