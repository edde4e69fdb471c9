export { coloursFor } from "./teams/colours.ts";
export { rankByFigures } from "./teams/ranks.ts";
export { MOST_PLAYERS, readPosition, readTeam, type TeamFile } from "./teams/read-team.ts";
export { cupStrengths, type RealMatch } from "./teams/strength.ts";
export * from "./teams/team.ts";
export type * from "./types.ts";
