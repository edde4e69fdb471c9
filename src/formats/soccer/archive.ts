/** Where openfootball keeps its JSON. */
import { Refusal } from "../../core/refusal.ts";
import type { Archive, Competition } from "../downloads.ts";
import { WORLD_CUP_YEARS } from "./hosts.ts";

const FIRST_YEAR = 2010;

/** By region, each code with its name. */
const AUTUMN_TO_SPRING: Record<string, Record<string, string>> = {
  England: { "en.1": "Premier League", "en.2": "Championship", "en.3": "League One", "en.4": "League Two" },
  Germany: { "de.1": "Bundesliga", "de.2": "2. Bundesliga", "de.3": "3. Liga", "de.cup": "DFB-Pokal" },
  Spain: { "es.1": "La Liga", "es.2": "Segunda División" },
  Italy: { "it.1": "Serie A", "it.2": "Serie B" },
  France: { "fr.1": "Ligue 1", "fr.2": "Ligue 2" },
  "Rest of Europe": {
    "uefa.cl": "Champions League",
    "at.1": "Austrian Bundesliga",
    "at.2": "Austrian 2. Liga",
    "at.cup": "Austrian Cup",
    "be.1": "Belgian Pro League",
    "cz.1": "Czech First League",
    "nl.1": "Dutch Eredivisie",
    "gr.1": "Greek Super League",
    "hu.1": "Hungarian NB I",
    "pt.1": "Portuguese Primeira Liga",
    "ru.1": "Russian Premier League",
    "sco.1": "Scottish Premiership",
    "ch.1": "Swiss Super League",
    "ch.2": "Swiss Challenge League",
    "tr.1": "Turkish Süper Lig",
  },
  Africa: { "dz.1": "Algerian Ligue 1", "eg.1": "Egyptian Premier League", "ma.1": "Moroccan Botola" },
  Americas: { "mx.1": "Liga MX" },
  "Asia and Oceania": { "au.1": "Australian A-League" },
};

const BY_CALENDAR_YEAR: Record<string, Record<string, string>> = {
  Americas: {
    "ar.1": "Argentine Primera División",
    "br.1": "Brazilian Série A",
    "br.2": "Brazilian Série B",
    "co.1": "Colombian Primera A",
    "copa.l": "Copa Libertadores",
    mls: "Major League Soccer",
  },
  "Asia and Oceania": { "cn.1": "Chinese Super League", "jp.1": "Japanese J1 League" },
};

function competitions(today: Date): Competition[] {
  const thisYear = today.getUTCFullYear();
  const years = Array.from({ length: thisYear - FIRST_YEAR + 1 }, (_, back) => thisYear - back);
  const begun = years.slice(today.getUTCMonth() < 7 ? 1 : 0);
  const list = (regions: typeof BY_CALENDAR_YEAR, seasons: string[]): Competition[] =>
    Object.entries(regions).flatMap(([region, names]) =>
      Object.entries(names).map(([id, name]) => ({ id, name, region, seasons })),
    );
  const worldCups = WORLD_CUP_YEARS.filter((year) => year <= thisYear).reverse();
  return [
    ...list(
      AUTUMN_TO_SPRING,
      begun.map((year) => `${year}-${String(year + 1).slice(2)}`),
    ),
    ...list(BY_CALENDAR_YEAR, years.map(String)),
    { id: "worldcup", name: "World Cup", region: "World", seasons: worldCups.map(String) },
  ];
}

/** Any code of the right form will do, so a league that the archive adds needs no new release. */
function paths(competition: string, season: string): string[] {
  if (!/^[a-z]{2,12}(\.[a-z0-9]{1,8}){0,2}$/.test(competition))
    throw new Refusal("A competition's code is written like en.1 or worldcup.");
  if (!/^\d{4}(-\d\d)?$/.test(season)) throw new Refusal("A season is written like 2017-18 or 2018.");
  if (competition !== "worldcup") return [`football.json/master/${season}/${competition}.json`];
  return ["", ".groups", ".squads"].map((part) => `worldcup.json/master/${season}/worldcup${part}.json`);
}

const openfootball: Archive = {
  name: "openfootball",
  address: "https://raw.githubusercontent.com/openfootball",
  competitions,
  paths,
};

export default openfootball;
