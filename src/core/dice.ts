import { Refusal } from "./refusal.ts";

export type DieColour = "white" | "red" | "blue" | "black";

/** Dice thrown together and told apart by colour. Make each once, with `dice`. A throw of none is just a pause for a press. */
export interface Dice {
  /** What the throw is for, as a label: "Shot table 2". */
  readonly name: string;
  readonly colours: readonly DieColour[];
  readonly outcomes: number;
}

/** One throw of `Dice`, from 0 to `outcomes - 1`: the faces less one in base six, first die highest. It indexes a chart. */
export type Roll = number;

/** Like dice, each of which is a hit if it shows `target` or more. */
export interface Pool {
  readonly name: string;
  readonly count: number;
  readonly target: number;
}

export interface Hits {
  readonly hits: number;
  readonly sixes: number;
  readonly faces: readonly number[];
}

export function dice(name: string, ...colours: DieColour[]): Dice {
  return { name, colours, outcomes: 6 ** colours.length };
}

export function facesOf(roll: Roll, count: number): number[] {
  const faces = new Array<number>(count);
  for (let die = count - 1, rest = roll; die >= 0; die--, rest = Math.floor(rest / 6)) faces[die] = (rest % 6) + 1;
  return faces;
}

export function rollOf(faces: readonly number[]): Roll {
  return faces.reduce((roll, face) => roll * 6 + face - 1, 0);
}

/** Two dice added: 2 to 12. */
export function sumOfTwo(roll: Roll): number {
  return ((roll / 6) | 0) + (roll % 6) + 2;
}

/** The faces side by side, as one number: 11 to 66. */
export function tensAndUnits(roll: Roll): number {
  return ((roll / 6) | 0) * 10 + (roll % 6) + 11;
}

export function rollOfTensAndUnits(read: number): Roll {
  return (((read / 10) | 0) - 1) * 6 + (read % 10) - 1;
}

export function hitsOf(faces: readonly number[], target: number): Hits {
  let hits = 0;
  let sixes = 0;
  for (const face of faces) {
    if (face >= target) hits++;
    if (face === 6) sixes++;
  }
  return { hits, sixes, faces };
}

export function checkFaces(faces: readonly number[], count: number): void {
  const wrong = faces.find((face) => !Number.isInteger(face) || face < 1 || face > 6);
  if (wrong !== undefined) throw new Refusal(`A die shows 1 to 6, not ${wrong}.`);
  if (faces.length !== count)
    throw new Refusal(`This roll takes ${count === 1 ? "one die" : `${count} dice`}, not ${faces.length}.`);
}

/** Real dice as people type them: "3 5", "3,5", "3-5" or "35". */
export function readFaces(text: string, count: number): number[] {
  const digits = text.normalize("NFKC").replace(/[\s,;+\-/.]/g, "");
  if (/\D/.test(digits))
    throw new Refusal(`"${text.trim().slice(0, 40)}" is not a roll: type each die's number, such as 3 5.`);
  const faces = [...digits].map(Number);
  checkFaces(faces, count);
  return faces;
}
