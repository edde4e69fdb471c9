import { digest } from "../../../core/random.ts";
import { plainName } from "../../../core/refusal.ts";

const [RED, CLARET, BLUE, NAVY, SKY] = ["#c8102e", "#7a1f3d", "#1449a5", "#14224d", "#6cabdd"];
const [GREEN, YELLOW, ORANGE, PURPLE] = ["#0b7a43", "#f6cf1d", "#ee7d16", "#5b2c8f"];
const [WHITE, BLACK] = ["#ffffff", "#1b1b1b"];

/** Shirt, trim, and words from the names of some sides that are known for wearing them. */
const STRIPS: readonly (readonly [string, string, string])[] = [
  [WHITE, NAVY, "tottenham,spurs,bolton,preston,england,usa,united states,lyon,lyonnais,real madrid"],
  [WHITE, BLACK, "fulham,swansea,derby,germany,valencia,gladbach,m'gladbach,monchengladbach"],
  [WHITE, RED, "sevilla,stuttgart,leipzig,poland,peru,iran,ajax,augsburg"],
  [BLUE, RED, "barcelona,crystal palace,levante,bologna,iceland"],
  [BLUE, BLACK, "inter,internazionale,atalanta"],
  [RED, BLACK, "manchester united,man united,man utd,bournemouth,milan,leverkusen,frankfurt,nice,rennes,belgium,egypt"],
  [RED, YELLOW, "spain,lens"],
  [RED, GREEN, "portugal,morocco,wales"],
  [RED, WHITE, "arsenal,liverpool,southampton,stoke,sunderland,brentford,forest,sheffield united,middlesbrough"],
  [RED, WHITE, "bayern,mainz,koln,freiburg,atletico,ath madrid,athletic club,bilbao,monaco,lille,girona"],
  [RED, WHITE, "croatia,denmark,switzerland,serbia,russia,canada,korea,tunisia,panama,costa rica,austria,norway"],
  [CLARET, SKY, "aston villa,west ham,burnley"],
  [CLARET, YELLOW, "roma,torino,metz"],
  [BLUE, WHITE, "chelsea,everton,leicester,brighton,huddersfield,ipswich,cardiff,blackburn,schalke,hertha,hoffenheim"],
  [BLUE, WHITE, "hamburg,hamburger,sampdoria,sociedad,espanyol,deportivo,getafe,strasbourg,italy,japan"],
  [NAVY, WHITE, "west brom,west bromwich,bordeaux,france,scotland"],
  [NAVY, RED, "paris,psg,genoa,cagliari"],
  [SKY, WHITE, "manchester city,man city,coventry,napoli,lazio,marseille,celta,argentina,uruguay"],
  [BLACK, WHITE, "newcastle,juventus,udinese,angers"],
  [YELLOW, BLACK, "watford,dortmund"],
  [YELLOW, GREEN, "norwich,nantes,brazil,australia"],
  [YELLOW, BLUE, "villarreal,las palmas,verona,chievo,sweden,colombia,ecuador"],
  [ORANGE, BLACK, "wolves,wolverhampton,hull,luton,netherlands,ivory coast"],
  [GREEN, WHITE, "celtic,bremen,wolfsburg,betis,etienne,sassuolo,mexico,nigeria,senegal,saudi arabia,ireland"],
  [PURPLE, WHITE, "fiorentina,toulouse"],
];

/** A side's usual colours where we know them, else a strip that its name always gives. */
export function coloursFor(name: string): [string, string] {
  const words = ` ${plainName(name).replace(/[^\p{L}']+/gu, " ")} `;
  const known = STRIPS.find(([, , wearers]) => wearers.split(",").some((wearer) => words.includes(` ${wearer} `)));
  const [shirt, trim] = known ?? STRIPS[(digest(words) >>> 0) % STRIPS.length];
  return [shirt, trim];
}
