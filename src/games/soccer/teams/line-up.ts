import { type LineUp, NOBODY, type Skill } from "./team.ts";

/** The outfield players by scoring rank, and then the keeper. */
export function onPitch({ scoring, keeper }: LineUp): number[] {
  return [...scoring.filter((player) => player !== NOBODY), keeper];
}

/** "S1", "P3", "D2": every rank that a player holds. */
export function ranksOf({ scoring, passing, defence }: LineUp, player: number): string[] {
  const held = (letter: string, list: readonly number[]): string[] =>
    list.includes(player) ? [`${letter}${list.indexOf(player) + 1}`] : [];
  return [...held("S", scoring), ...held("P", passing), ...held("D", defence)];
}

function exchange(list: readonly number[], one: number, another: number): number[] {
  return list.map((player) => (player === one ? another : player === another ? one : player));
}

/** Two players change places everywhere: ranks, goal and bench. */
export function swapPlayers(lineUp: LineUp, one: number, another: number): LineUp {
  return {
    scoring: exchange(lineUp.scoring, one, another),
    passing: exchange(lineUp.passing, one, another),
    defence: exchange(lineUp.defence, one, another),
    keeper: exchange([lineUp.keeper], one, another)[0],
    bench: exchange(lineUp.bench, one, another),
  };
}

/** Two players on the pitch exchange their ranks in one skill. One of them may hold none. */
export function swapRanks(lineUp: LineUp, skill: Skill, one: number, another: number): LineUp {
  return { ...lineUp, [skill]: exchange(lineUp[skill], one, another) };
}

function inherited(ranks: readonly number[], off: number, on: number): readonly number[] {
  const at = ranks.indexOf(off);
  if (at < 0) return ranks;
  // Several times as fast as `with`.
  const heirs = ranks.slice();
  heirs[at] = on;
  return heirs;
}

/** `on`, who may be `NOBODY`, takes over all that `off` held. */
export function replacePlayer(lineUp: LineUp, off: number, on: number): LineUp {
  return {
    scoring: inherited(lineUp.scoring, off, on),
    passing: inherited(lineUp.passing, off, on),
    defence: inherited(lineUp.defence, off, on),
    keeper: lineUp.keeper === off ? on : lineUp.keeper,
    bench: lineUp.bench.filter((player) => player !== on),
  };
}
