import type { Bot, Game } from "../../core/game.ts";
import type { Random } from "../../core/random.ts";
import { HOME, other } from "../../core/table.ts";
import { computerPushes } from "./odds/push-policy.ts";
import { coverFor } from "./rules/manager.ts";
import { unitsLeft } from "./rules/position.ts";
import { leadOf } from "./rules/statistics.ts";
import { onPitch, swapRanks } from "./teams/line-up.ts";
import { NOBODY, SKILLS } from "./teams/team.ts";
import type { Answer, Question, SoccerTypes, State } from "./types.ts";

const PUSH: Answer = { kind: "push" };

function decidePush(state: State, { side }: Question): Answer | undefined {
  if (side !== state.side) return undefined;
  const { period, ranking, decisive } = state;
  const pushing = state.sheets[other(side)].pushing ? 1 << other(side) : 0;
  const turn = { period, left: unitsLeft(state.kit.rulings, state), side, lead: leadOf(state, HOME), pushing };
  return computerPushes(turn, { ranking, decisive, carried: decisive ? state.lead : 0 }) ? PUSH : undefined;
}

/** The first on the bench who plays in the same position, or else the first. */
function likeForLike({ kit }: State, { side, off, among }: Extract<Question, { kind: "replacement" }>): Answer {
  const { players } = kit.teams[side];
  return {
    kind: "player",
    player: among.find((player) => players[player].position === players[off].position) ?? among[0],
  };
}

/** Who holds a rank changes no chance, so PUSH is all that there is to get right. */
function manager(state: State, _seat: number, question: Question): Answer | undefined {
  if (question.kind === "changes") return undefined;
  if (question.kind === "push") return decidePush(state, question);
  return question.kind === "replacement" ? likeForLike(state, question) : undefined;
}

function randomChange(state: State, { side, kind }: Question, random: Random): Answer | undefined {
  const { lineUp } = state.sheets[side];
  const off = random.pick(onPitch(lineUp));
  const cover = coverFor(state, side, lineUp, off);
  if (kind === "changes" && cover.length > 0 && random.below(2) === 0)
    return { kind: "substitute", off, on: random.pick(cover) };
  const outfield = lineUp.scoring.filter((player) => player !== NOBODY);
  return {
    kind: "lineUp",
    lineUp: swapRanks(lineUp, random.pick(SKILLS), random.pick(outfield), random.pick(outfield)),
  };
}

const random: Bot<SoccerTypes> = (state, _seat, question, whims) => {
  if (question.kind === "replacement" || question.kind === "kicker")
    return { kind: "player", player: whims.pick(question.among) };
  if (whims.below(question.kind === "changes" ? 100 : question.kind === "push" ? 20 : 4) > 0) return undefined;
  if (question.kind === "push") return PUSH;
  if (question.kind === "taker")
    return { kind: "player", player: whims.pick(onPitch(state.sheets[question.side].lineUp)) };
  return randomChange(state, question, whims);
};

export const BOTS = { random, quick: manager, strong: manager };

const WHO_DECIDES = [
  { value: "me", label: "I decide" },
  { value: "computer", label: "The computer decides" },
];

export const STANDING: Game<SoccerTypes>["standing"] = {
  options: [
    {
      key: "substitutes",
      label: "Substitutes",
      about: "Who goes on when a player must come off.",
      choices: WHO_DECIDES,
    },
    { key: "push", label: "PUSH", about: "When to throw everyone forward.", choices: WHO_DECIDES },
  ],
  bot: (chosen) => (state, seat, question) =>
    chosen[question.kind === "push" ? "push" : "substitutes"] === "computer"
      ? manager(state, seat, question)
      : undefined,
};
