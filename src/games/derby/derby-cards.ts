import { AWAY, HOME } from "../../core/table.ts";
import type { Effect } from "./field.ts";

export interface DerbyCard {
  readonly name: string;
  readonly effect: Effect;
  /** What a footballer acts out in the Locker room. */
  readonly prompt: string;
  /** The Commentator's words. */
  readonly call: string;
}

/** A card is known everywhere by its place here. */
export const DERBY_CARDS: readonly DerbyCard[] = [
  {
    name: "Their Drummer",
    effect: { kind: "opponents", by: 3 },
    prompt: "You can hear their end through the wall. Give us the song they have made up about you.",
    call: "The away end has found its drum, and {them} are suddenly a yard quicker.",
  },
  {
    name: "The Old Flame",
    effect: { kind: "opponents", by: 3 },
    prompt: "Your best friend signed for them this morning. Read us the message you sent.",
    call: "{rival} used to be one of ours, and remembers where everything is kept.",
  },
  {
    name: "The Wonderkid",
    effect: { kind: "opponents", by: 6 },
    prompt: "You have just watched their new teenager warm up. Try to tell us calmly.",
    call: "{rival} has school in the morning and is running this derby like a bath.",
  },
  {
    name: "Win Bonus",
    effect: { kind: "opponents", by: 6 },
    prompt: "Their owner has promised them a speedboat each. Ask the Coach what we get.",
    call: "Word of the bonus has got round, and {them} are chasing everything, pigeons included.",
  },
  {
    name: "Dodgy Lasagne",
    effect: { kind: "opponents", by: -3 },
    prompt: "Your aunt cooks at their hotel. Insist that this is a coincidence.",
    call: "{rival} has left the pitch at a very careful run. It was the lasagne.",
  },
  {
    name: "Lost on the Ring Road",
    effect: { kind: "opponents", by: -3 },
    prompt: "Their driver asked you the way to the ground. Repeat the directions you gave.",
    call: "{them} got changed on the bus, and {rival} is wearing two left boots.",
  },
  {
    name: "Spy in the Laundry",
    effect: { kind: "undo", type: "placement" },
    prompt: "Somebody has leaked our tactics. Accuse a team-mate, with evidence.",
    call: "Their bench is leafing through a notebook, and that is {coach}'s handwriting.",
  },
  {
    name: "Ploughed Pitch",
    effect: { kind: "undo", type: "feat" },
    prompt: "You have been out to inspect the grass. Tell us what you found living in it.",
    call: "This pitch held a tractor show on Friday. It is no place for anything clever.",
  },
  {
    name: "A Word with the Referee",
    effect: { kind: "yellow" },
    prompt: "Rehearse how you will tell the referee, respectfully, about opticians.",
    call: "{player} offers the referee a pair of spectacles, and is offered a yellow card in return.",
  },
  {
    name: "The Dying Swan",
    effect: { kind: "yellow" },
    prompt: "Somebody has brushed your sleeve. Show us how much it hurts.",
    call: "Four rolls and a pirouette from {player}. The judge holds up a yellow.",
  },
  {
    name: "Red Mist",
    effect: { kind: "red" },
    prompt: "Tell us what their captain said about your dog, and how well you are taking it.",
    call: "Oh no. {player} has thrown the corner flag at {rival}, and that is a red card.",
  },
  {
    name: "Wrong Shirts",
    effect: { kind: "roles" },
    prompt: "The kit has come back muddled. Do your best impression of a team-mate.",
    call: "{player} and {mate} are in each other's shirts, and have decided to go with it.",
  },
  {
    name: "Off the Backside",
    effect: { kind: "goal", side: HOME },
    prompt: "You dreamt that we scored a ridiculous goal. Teach us the celebration.",
    call: "A clearance hits {player}, who was tying a lace, and it's in! They all count!",
  },
  {
    name: "Dog on the Pitch",
    effect: { kind: "goal", side: AWAY },
    prompt: "Their mascot has slipped its lead. Be the dog.",
    call: "{rival} shoots wide, a spaniel nods it in, and the referee has given it!",
  },
  {
    name: "Offside by a Nose",
    effect: { kind: "disallow", side: HOME },
    prompt: "You once dated the linesman's cousin. Tell us how badly it ended.",
    call: "{player} scores! The shirt is off, the crowd is up, and so is the flag. No goal.",
  },
  {
    name: "Saved by the Screen",
    effect: { kind: "disallow", side: AWAY },
    prompt: "Draw a big screen in the air, and replay your morning on it in slow motion.",
    call: "{rival} has it in the net. But wait, they are drawing lines on it. Handball! No goal!",
  },
];
