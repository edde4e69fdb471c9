import type { Move } from "./field.ts";

export interface ActionCard extends Move {
  readonly name: string;
  /** What its owner says or does in the Locker room. */
  readonly prompt: string;
  /** The Commentator's words when it comes off, and when it is undone. */
  readonly call: string;
  readonly flop: string;
}

type Wording = readonly [name: string, prompt: string, call: string, flop: string];

/** Four to a Number, from 1 to 11: two Tactical placements, then two Technical feats. */
const WORDINGS: readonly Wording[] = [
  [
    "Build the Wall",
    "Line up two team-mates and shuffle them left, left, no, back a bit.",
    "{player} builds a wall you could get planning permission for. The free kick thuds into it.",
    "{player} is still arranging the wall when the free kick is taken.",
  ],
  [
    "Keeper's Ball!",
    "Claim something in this room, at the top of your voice.",
    "One bellow from {player} and the whole six-yard box ducks. Caught cleanly.",
    "{player} calls for it, comes for it, and waves as it goes by.",
  ],
  [
    "Fingertip Save",
    "Show us the very fingertip. Tell us what it is insured for.",
    "That was going in! {player} gets one fingernail to it and round the post it goes.",
    "A glorious dive from {player}, a full second after the ball has hit the post.",
  ],
  [
    "Scorpion Kick",
    "Explain why hands are for amateurs.",
    "{player} could simply have caught that, and has cleared it with both heels instead.",
    "{player} tries the scorpion kick and lands like a dropped deckchair.",
  ],
  [
    "The Overlap",
    "Tell us how far you ran last week. Then double it.",
    "Here comes {player} round the outside like the last train home.",
    "{player} overlaps for sixty yards. Nobody has noticed.",
  ],
  [
    "Show Them the Line",
    "Escort an imaginary winger to the door, very politely.",
    "{player} ushers {rival} down the line, past the flag and very nearly into the car park.",
    "{player} shows {rival} the outside. {rival} prefers the inside.",
  ],
  [
    "Sliding Tackle",
    "Describe the state of your shorts after your finest tackle.",
    "{player} sets off sliding in one postcode and wins the ball in another.",
    "{player} slides in, and on, and on. The ball stays where it was.",
  ],
  [
    "The Long Throw",
    "Dry the ball on your shirt for as long as the room can bear it.",
    "A towel, a run-up, and {player} hurls it into the box like a siege engine.",
    "Forty seconds of towelling from {player}, and it is a foul throw.",
  ],
  [
    "Tuck Inside",
    "Explain your new position with whatever is on the table.",
    "{player} drifts into midfield, and {them} keep counting us to be sure.",
    "{player} tucks inside and leaves room for a small airport on the flank.",
  ],
  [
    "Guard the Post",
    "Swear lifelong loyalty to the far post.",
    "Off the line! {player} has not left that post all day, and now we know why.",
    "{player} is guarding the post beautifully. It is the wrong post.",
  ],
  [
    "Banana Cross",
    "Draw the flight of your cross in the air, with sound effects.",
    "{player} bends one in with so much curl that it almost comes back.",
    "{player} whips in a cross, and a man in row M loses his pie.",
  ],
  [
    "Goal-line Hook",
    "Show us, between finger and thumb, how close it was.",
    "Somehow {player} hooks it away with half the ground already celebrating.",
    "{player} swings at the clearance and connects firmly with the air.",
  ],
  [
    "The Anchor",
    "Fold your arms and list three things that will not get past you.",
    "{player} stands in front of the defence like a bouncer. {rival} is not on the list.",
    "{player} drops anchor, and the match sails off somewhere else.",
  ],
  [
    "Man-marking",
    "Pick a team-mate and copy their every move until the next card.",
    "{player} is so close to {rival} that they will have to share a taxi home.",
    "{player} has spent ten minutes tightly marking the referee.",
  ],
  [
    "The Pickpocket",
    "Confess to the best thing you ever got away with.",
    "{rival} is still dribbling, unaware that {player} left with the ball some time ago.",
    "{player} creeps up on {rival} and treads on a very loud twig.",
  ],
  [
    "Sixty-yard Diagonal",
    "Point at something far away and promise to hit it.",
    "{player} looks up once and lands it on a bootlace sixty yards away.",
    "A raking pass from {player}, perfectly weighted for the ball boy.",
  ],
  [
    "Offside Trap",
    "Count to three. The whole team must raise an arm and appeal.",
    "{player} shouts, four arms go up as one, and {rival} is stranded.",
    "{player} steps up for offside, magnificently, alone.",
  ],
  [
    "Park the Bus",
    "Reverse the bus into the penalty area. Do the beeps.",
    "{player} has parked the bus, locked it and swallowed the key.",
    "{player} parks the bus and leaves both doors open.",
  ],
  [
    "Towering Header",
    "Report on the weather up there.",
    "Up goes {player}, stays up for a look round, and heads it forty yards.",
    "{player} rises like a salmon. A tinned one.",
  ],
  [
    "Last-ditch Block",
    "Name the part of your body that you will give for this club.",
    "{rival} must score! No! {player} blocks it with something that will hurt tomorrow.",
    "{player} dives bravely in front of a shot that {rival} has not taken.",
  ],
  [
    "The Sweeper",
    "Tell us whose mess you are always clearing up.",
    "Panic everywhere, until {player} strolls across with a dustpan and brush.",
    "{player} sweeps up behind the defence, and puts it all under the rug.",
  ],
  [
    "Hold the Line",
    "Give the order to hold, as a general would in a film.",
    "Hold, cries {player}, hold! You could rule a page with that back four.",
    "The line that {player} is holding has the shape of a coastline.",
  ],
  [
    "Stroll from the Back",
    "Cross the room as though you owned it.",
    "{player} walks out of defence past three of them, hands practically in pockets.",
    "{player} strolls out of defence, and has to sprint back into it.",
  ],
  [
    "Chest and Volley",
    "Cushion an invisible ball, admire it, and send it on its way.",
    "Down off the chest and away on the volley. {player} could do that carrying soup.",
    "{player} takes it on the chest, by way of the nose.",
  ],
  [
    "Hug the Touchline",
    "Tell us what the front row shouts at you, and what you shout back.",
    "{player} stays so wide that a steward asks to see a ticket. {them} are stretched.",
    "{player} hugs the touchline, from the wrong side of it.",
  ],
  [
    "Decoy Run",
    "Make everybody look the other way. Any means will do.",
    "Three defenders follow {player}, who never had the least intention of getting the ball.",
    "{player} makes a decoy run, and fools only {mate}.",
  ],
  [
    "Seven Stepovers",
    "Do the stepovers with your fingers. We shall be counting.",
    "Five, six, seven stepovers from {player}! {rival} has asked to sit down.",
    "{player} does six stepovers and one step-on.",
  ],
  [
    "Nutmeg",
    "Apologise in advance to the full-back's family.",
    "Through the legs! {player} has done that to {rival} in front of everybody.",
    "{player} calls the nutmeg out loud. {rival}, forewarned, stands with feet together.",
  ],
  [
    "Box to Box",
    "Give your boast while running on the spot.",
    "{player} clears at one end and arrives at the other. There may be two of them.",
    "{player} runs from box to box, always just after the ball has left.",
  ],
  [
    "The High Press",
    "Stare at a team-mate until they hand something over.",
    "{player} leads the hunt, and {rival} kicks it out of play just for some peace.",
    "{player} sounds the charge, looks round, and finds that nobody came.",
  ],
  [
    "Thunderbolt",
    "Tell us what your last shot broke.",
    "{player} from thirty yards! That crossbar will be humming until Tuesday.",
    "{player} lets fly from thirty yards. It goes out for a throw-in.",
  ],
  [
    "The Roulette",
    "Turn a full circle and end on your best profile.",
    "{player} spins between two of them, and they are left holding each other.",
    "{player} spins once, twice, and sets off confidently towards our goal.",
  ],
  [
    "Target Practice",
    "Tell the team exactly where you want it: head, chest or gift-wrapped.",
    "{player} holds it up with {rival} on board like a rucksack, and lays it off to {mate}.",
    "It goes up to {player}, and comes back as if off a garage door.",
  ],
  [
    "False Nine",
    "Deny that you are a striker. Deny that you were ever here.",
    "{player} drops deep, and two centre-backs are left marking a rumour.",
    "{player} plays the false nine so convincingly that nobody passes there again.",
  ],
  [
    "Bicycle Kick",
    "Strike the pose that they will use for your statue.",
    "{player} is upside down! An overhead kick, and only the post spoils the poster.",
    "{player} attempts the bicycle kick, and the chain comes off.",
  ],
  [
    "Diving Header",
    "Tell your hairdresser, from the heart, that you are sorry.",
    "{player} flies in at bootlace height. What a save that needed!",
    "A diving header from {player}, complete in every part but the header.",
  ],
  [
    "Between the Lines",
    "Explain space to us, as a philosopher would.",
    "{player} has found a pocket of space and is thinking of putting up shelves.",
    "{player} is between the lines, and the ball is reading a different page.",
  ],
  [
    "The One-two",
    "Start a sentence, and have a team-mate finish it.",
    "{player} to {mate} and back again, while {rival} turns like a weathervane.",
    "{player} plays the one. {mate} keeps the two.",
  ],
  [
    "Rabona",
    "Cross your legs and tell us why the easy way is beneath you.",
    "One leg behind the other! {player} had no need to do that, and thank goodness nobody said so.",
    "{player} goes for the rabona and has to be untied by the physio.",
  ],
  [
    "No-look Pass",
    "Praise one team-mate while gazing at another.",
    "{player} looks at the clock, and slides {mate} clean through.",
    "A no-look pass from {player}. A look would have helped.",
  ],
  [
    "Counter-attack",
    "Pretend to be asleep. Then very suddenly don't be.",
    "Their corner, our chance: {player} is away with half the pitch to gallop in.",
    "{player} breaks at tremendous speed, having forgotten something round.",
  ],
  [
    "Back-post Ghost",
    "Whisper your boast from just behind somebody.",
    "Where did {player} come from? {rival} has gone quite pale.",
    "{player} ghosts in at the back post, and the cross goes straight through.",
  ],
  [
    "Rainbow Flick",
    "Follow the ball over your head, and say what lies at the end of it.",
    "Up off the heel and over {rival}! {player} collects it on the other side.",
    "{player} flicks it up and is hit on the back of the head by a rainbow.",
  ],
  [
    "The Mazy Run",
    "Commentate on your own dribble, all in one breath.",
    "{player} beats one, two, three, and goes back to beat the second again.",
    "{player} sets off on a mazy run and cannot find the way out.",
  ],
];

/** A card is known everywhere by its place here. */
export const ACTION_CARDS: readonly ActionCard[] = WORDINGS.map(([name, prompt, call, flop], index) => ({
  type: index % 4 < 2 ? "placement" : "feat",
  number: Math.floor(index / 4) + 1,
  name,
  prompt,
  call,
  flop,
}));
