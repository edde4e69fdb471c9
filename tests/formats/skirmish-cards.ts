/** A made-up file in the format of the GB Playbook app. */
export function cardFile() {
  const model = (id, changes = {}) => ({
    id,
    name: id,
    captain: false,
    mascot: false,
    hp: 15,
    recovery: 7,
    jog: 5,
    sprint: 8,
    tac: 6,
    kickdice: 3,
    kickdist: 6,
    def: 4,
    arm: 1,
    inf: 2,
    infmax: 4,
    base: 30,
    reach: false,
    types: "Human,\nWinger,\nSquaddie",
    character_plays: [],
    character_traits: [],
    playbook: [
      ["1", null, "2,>", null, null, null, null],
      ["T;M", null, "KD", "3,<<;M", null, null, null],
    ],
    ...changes,
  });
  const Models = [
    model("Wick", {
      captain: true,
      reach: true,
      base: 40,
      character_plays: ["Hot Wax", "Trim"],
      character_traits: ['Glow [2" Aura]'],
      legendary: "Lights Out\nNobody can see a thing.",
    }),
    model("Moth", { mascot: true, hp: 6, recovery: 0 }),
    model("Tallow", { types: "Human,\nCentre Back" }),
    model("vTallow", { name: "Tallow", veteran: true }),
    model("Snuffer", { hp: 11 }),
    model("Taper"),
    model("Stub"),
  ];
  return {
    Guilds: [{ name: "Chandlers", color: "#aa7711", roster: Models.map(({ id }) => id) }],
    Models,
    "Character Plays": [
      { name: "Hot Wax", text: "Target enemy is stuck fast.", CST: "2,CP2", RNG: 6, SUS: true, OPT: false },
      { name: "Trim", text: "Add a {<} result.", CST: 1, RNG: "S", SUS: false, OPT: true },
    ],
    "Character Traits": [{ name: "Glow", active: false, text: "Friends nearby feel warm." }],
  };
}

export const asFile = (json) => ({ name: "cards.json", bytes: Buffer.from(JSON.stringify(json)) });
