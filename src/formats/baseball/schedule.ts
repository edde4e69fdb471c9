/** A schedule for a season of which only the records are known: each club's real number of games, in series. */
import { keyFrom, Random } from "../../core/random.ts";
import { share, sum } from "../../games/baseball/fitting/arithmetic.ts";
import type { Meeting } from "../../games/baseball/fitting/lines.ts";
import { rivalry } from "./history.ts";

export interface Entrant {
  readonly league: string;
  readonly division: string;
  readonly games: number;
}

interface Series {
  readonly home: number;
  readonly away: number;
  readonly games: number;
}

type Matrix = number[][];

const SERIES_LENGTH = 3.1;
/** Days from the first game to the last, which clubs with few games spread theirs over. */
const SEASON_DAYS = 182;
const MOST_DAYS_A_GAME = 3;

export function generateSchedule(clubs: readonly Entrant[], year: number): Meeting[] {
  const random = Random.of(keyFrom(year));
  const weights = clubs.map((club) => clubs.map((rival) => (club === rival ? 0 : affinity(club, rival, year))));
  const series = apportion(
    weights,
    clubs.map(({ games }) => Math.ceil(games / SERIES_LENGTH)),
    random,
  );
  // The small remainder lets a club that is short of games meet a rival with whom it drew no series.
  const games = apportion(
    series.map((row, a) => row.map((count, b) => count + weights[a][b] / 1000)),
    clubs.map((club) => club.games),
    random,
  );
  return putOnCalendar(splitIntoSeries(games, random), clubs);
}

function affinity(club: Entrant, rival: Entrant, year: number): number {
  const often = rivalry(club.league, year);
  const sameDivision = club.division === rival.division;
  if (club.league === rival.league) return sameDivision ? often.division : often.league;
  return sameDivision ? often.mirror : often.outside;
}

/** Whole numbers for each pair, near the weights' proportions, that add up to each club's total where that can be. */
function apportion(weights: Matrix, totals: readonly number[], random: Random): Matrix {
  const exact = scaleTo(weights, totals);
  const counts = exact.map((row) => row.map(() => 0));
  const short = [...totals];
  const add = (a: number, b: number, count: number): void => {
    counts[a][b] += count;
    counts[b][a] += count;
    short[a] -= count;
    short[b] -= count;
  };
  const pairs = weights.flatMap((row, a) => row.flatMap((weight, b) => (a < b && weight > 0 ? [[a, b]] : [])));
  random.shuffle(pairs);
  for (const [a, b] of pairs) add(a, b, Math.min(Math.floor(exact[a][b]), short[a], short[b]));
  const owed = ([a, b]: number[]): number => exact[a][b] - counts[a][b];
  pairs.sort((first, second) => owed(second) - owed(first));
  for (const [a, b] of pairs) if (short[a] > 0 && short[b] > 0) add(a, b, 1);

  // Two clubs still short, or one that is short by two, take over a meeting of two others.
  for (let a = 0; a < totals.length; a++)
    for (let b = totals.length - 1; b >= a; b--)
      while (short[a] > 0 && short[b] > (a === b ? 1 : 0)) {
        const [c, d] = cheapestSwap(a, b, pairs, exact, counts) ?? [];
        if (c !== undefined) {
          add(c, d, -1);
          add(a, c, 1);
          add(b, d, 1);
        } else if (weights[a][b] > 0) add(a, b, 1);
        else break;
      }
  return counts;
}

function cheapestSwap(a: number, b: number, pairs: Matrix, exact: Matrix, counts: Matrix): number[] | undefined {
  const owed = (club: number, rival: number): number => exact[club][rival] - counts[club][rival];
  let best: number[] | undefined;
  let most = Number.NEGATIVE_INFINITY;
  for (const pair of pairs)
    for (const [c, d] of [pair, pair.toReversed()]) {
      if (counts[c][d] === 0 || c === b || d === a || exact[a][c] === 0 || exact[b][d] === 0) continue;
      const gain = Math.min(owed(a, c), owed(b, d)) + Math.min(exact[a][c], exact[b][d], 1) - owed(c, d);
      if (gain > most) [best, most] = [[c, d], gain];
    }
  return best;
}

function scaleTo(weights: Matrix, totals: readonly number[]): Matrix {
  let scaled = weights;
  for (let pass = 0; pass < 50; pass++) {
    const factors = scaled.map((row, club) => Math.sqrt(share(totals[club], sum(row, Number))));
    scaled = scaled.map((row, a) => row.map((weight, b) => weight * (factors[a] * factors[b])));
  }
  return scaled;
}

/** Rivals take turns as host, and an odd series goes to the one with fewer home games so far. */
function splitIntoSeries(games: Matrix, random: Random): Series[] {
  const series: Series[] = [];
  const homeExcess = games.map(() => 0);
  const pairs = games.flatMap((row, a) => row.flatMap((count, b) => (a < b && count > 0 ? [[a, b]] : [])));
  random.shuffle(pairs);
  for (const [a, b] of pairs) {
    const count = Math.max(1, Math.round(games[a][b] / SERIES_LENGTH));
    let [home, away] = homeExcess[a] <= homeExcess[b] ? [a, b] : [b, a];
    for (let made = 0, left = games[a][b]; made < count; made++) {
      const length = Math.ceil(left / (count - made));
      series.push({ home, away, games: length });
      homeExcess[home] += length;
      homeExcess[away] -= length;
      left -= length;
      [home, away] = [away, home];
    }
  }
  random.shuffle(series);
  return series;
}

/** Day by day, the free club that is furthest behind starts a series with the free rival that is furthest behind. */
function putOnCalendar(series: readonly Series[], clubs: readonly Entrant[]): Meeting[] {
  const meetings: Meeting[] = [];
  const days = Math.min(SEASON_DAYS, Math.max(...clubs.map(({ games }) => games)) * MOST_DAYS_A_GAME);
  const diaries = clubs.map((_, club) => {
    const left = series.filter(({ home, away }) => home === club || away === club);
    return { club, left, total: sum(left, ({ games }) => games), played: 0, free: 0, lastRival: -1 };
  });
  type Diary = (typeof diaries)[number];
  const due = ({ played, total }: Diary): number => share(played, total) * days;
  for (let day = 0; diaries.some(({ left }) => left.length > 0); day++)
    for (const diary of diaries.toSorted((a, b) => due(a) - due(b))) {
      if (diary.free > day || due(diary) > day) continue;
      const rivalIn = ({ home, away }: Series): Diary => diaries[home + away - diary.club];
      const open = diary.left.filter((one) => rivalIn(one).free <= day);
      const urgency = (one: Series): number => {
        const rival = rivalIn(one);
        const unplayed = sum(diary.left, (later) => Number(rivalIn(later) === rival));
        return 2 * unplayed - due(rival) - (rival.club === diary.lastRival ? days : 0);
      };
      const next = open.sort((a, b) => urgency(b) - urgency(a))[0];
      if (!next) continue;
      for (let game = 0; game < next.games; game++)
        meetings.push({ home: next.home, away: next.away, day: day + game });
      for (const side of [diary, rivalIn(next)]) {
        side.left.splice(side.left.indexOf(next), 1);
        side.played += next.games;
        side.free = day + next.games;
        side.lastRival = next.home + next.away - side.club;
      }
    }
  return meetings.sort((a, b) => a.day - b.day);
}
