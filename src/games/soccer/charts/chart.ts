/** A player as a chart names him: "S1" to "S10", "P1" to "P5", "D1" to "D5", or "?" for the (?) chart. */
export type Reference = string;
export type SetUp = "air" | "ground";
