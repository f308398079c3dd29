// How a match moves ratings. docs/ratings.md says the same in words.
import { rate, rating } from "openskill";
import { secondsToTicks } from "../../engine/time.ts";
import type { RatingRow } from "../entities.ts";
import type { MatchResult } from "./match-records.ts";

export type Skill = Omit<RatingRow, "playerId" | "game">;
/** `meetings` counts the last day's matches against each opponent. */
export type Entrant = MatchResult["players"][number] & { skill: Skill; meetings: ReadonlyMap<string, number> };
type Ending = Pick<MatchResult, "reason" | "ticks">;

/** A team, or one player without a team. The lowest rank is the best. */
interface Side {
  members: Entrant[];
  result: string;
  rank: number;
}

/** What a match does to one skill. `points` moves the mean, and `shown` the rating. */
interface Move {
  points: number;
  shown: number;
  sigma: number;
}

export const POINTS_PER_MU = 40;
export const NEWCOMER: Skill = { ...rating(), rating: Math.round(rating().mu * POINTS_PER_MU), matchCount: 0 };

const RESULTS_BEST_FIRST = ["win", "draw", "loss"];
/** Anyone can make a guest, so beating one proves little until they have played this many matches. */
const MATCHES_WHILE_NEW = 5;
const MAX_LEAD_OVER_NEW = 300;
const MAX_LEAD_FROM_WALKOVERS = 50;
const WALKOVER_POINTS = 2;
const EARLY_TICKS = secondsToTicks(120);
/** A match can be lost this fast without a chance to act. */
const TOO_SHORT_TO_IDLE_TICKS = secondsToTicks(10);
const TICKS_PER_ACTION = secondsToTicks(40);
const ENOUGH_ACTIONS = 5;
const REPEAT_SHARE = 0.5;
const DESERTION_FACTOR = 1.5;

/** Each entrant's skill after the match, by id. It is empty for a match that ranks nobody against anybody. */
export function skillsAfter(entrants: Entrant[], ending: Ending): Map<string, Skill> {
  const skills = new Map<string, Skill>();
  const sides = sidesOf(entrants);
  if (sides.length < 2 || entrants.some(({ result }) => !RESULTS_BEST_FIRST.includes(result))) return skills;
  const counts = !entrants.some((entrant) => quitEarly(entrant, ending));

  for (const side of sides) {
    const stayers = side.members.filter((member) => !member.hasLeft);
    const stayersMoves = stayers.map((stayer) => moveOf(stayer, side, sides, ending));
    for (const member of side.members) {
      const isDeserter = member.hasLeft && stayers.length > 0;
      const move = isDeserter ? desertion(member, side, sides, stayersMoves) : moveOf(member, side, sides, ending);
      const { mu, rating, matchCount } = member.skill;
      skills.set(member.id, {
        mu: mu + move.points / POINTS_PER_MU,
        sigma: move.sigma,
        rating: rating + move.shown,
        matchCount: matchCount + (counts ? 1 : 0),
      });
    }
  }
  return skills;
}

/** Ranked by result. Among more than two, those who left come after those who stayed, and then the score decides. */
function sidesOf(entrants: Entrant[]): Side[] {
  const keyOf = ({ team, id }: Entrant): number | string => team ?? id;
  const teams = [...new Set(entrants.map(keyOf))].map((key) => {
    const members = entrants.filter((entrant) => keyOf(entrant) === key);
    const stayers = members.filter((member) => !member.hasLeft);
    const place = Math.min(...(stayers[0] ? stayers : members).map(({ result }) => RESULTS_BEST_FIRST.indexOf(result)));
    return { members, place, gone: stayers[0] ? 0 : 1, score: members.reduce((sum, { score }) => sum + score, 0) };
  });
  type Team = (typeof teams)[number];
  const order = (a: Team, b: Team): number =>
    a.place - b.place || (teams.length > 2 ? a.gone - b.gone || b.score - a.score : 0);
  return teams.map((team) => ({
    members: team.members,
    result: RESULTS_BEST_FIRST[team.place] ?? "void",
    rank: teams.filter((other) => order(other, team) < 0).length,
  }));
}

/** What openskill makes of it, if the entrant's side has this rank. */
function fullMove(entrant: Entrant, side: Side, sides: Side[], rank: number): Omit<Move, "shown"> {
  const rated = rate(
    sides.map(({ members }) => members.map(({ skill: { mu, sigma } }) => ({ mu, sigma }))),
    { rank: sides.map((other) => (other === side ? rank : other.rank)) },
  );
  const { mu, sigma } = rated[sides.indexOf(side)]?.[side.members.indexOf(entrant)] ?? entrant.skill;
  return { points: (mu - entrant.skill.mu) * POINTS_PER_MU, sigma };
}

function moveOf(entrant: Entrant, side: Side, sides: Side[], ending: Ending): Move {
  const others = sides.filter((other) => other !== side);
  const isLast = side.result === "loss" && others.every(({ rank }) => rank <= side.rank);
  const isFirst = side.result === "win" && side.rank === 0;
  const isQuitter = side.result === "loss" && (entrant.hasLeft || gaveAway(entrant, ending));
  // Several who left would otherwise share the last rank, and its loss.
  const full = fullMove(entrant, side, sides, isLast && entrant.hasLeft ? sides.length : side.rank);
  const isGain = full.points > 0;
  if (isGain && isLast) return { points: 0, shown: -1, sigma: entrant.skill.sigma };

  // A gain is won from those who did no better, and a loss goes to those who did no worse.
  const opponents = others
    .filter(({ rank }) => (isGain ? rank >= side.rank : rank <= side.rank))
    .flatMap(({ members }) => members);
  const shares = opponents.map((opponent) => {
    const points = full.points * REPEAT_SHARE ** (entrant.meetings.get(opponent.id) ?? 0);
    return isGain ? Math.min(points, mostFrom(opponent, entrant, ending)) : isQuitter ? full.points : points;
  });
  const points = shares.reduce((sum, share) => sum + share / shares.length, 0);
  const weight = full.points === 0 ? 1 : points / full.points;
  const sigma = entrant.skill.sigma + (full.sigma - entrant.skill.sigma) * weight;

  // However expected, a loss shows as a fall, and a win as a rise unless it is a repeat or a walkover.
  const isEarned = opponents.some((opponent) => !entrant.meetings.has(opponent.id) && !isWalkover(opponent, ending));
  const least = isFirst && isEarned ? 1 : -Infinity;
  return { points, shown: Math.max(least, Math.min(isLast ? -1 : Infinity, Math.round(points))) || 0, sigma };
}

/** Worse than coming last, and worse than what it cost any teammate, however sure the deserter's rating is. */
function desertion(deserter: Entrant, side: Side, sides: Side[], stayersMoves: Move[]): Move {
  const last = fullMove(deserter, side, sides, sides.length);
  const points = Math.min(-1, last.points, ...stayersMoves.map(({ shown }) => shown)) * DESERTION_FACTOR;
  return { points, shown: Math.floor(points), sigma: last.sigma };
}

/** The most points that a match against this opponent can give. */
function mostFrom(opponent: Entrant, winner: Entrant, ending: Ending): number {
  if (!isNew(opponent)) return Infinity;
  const lead = winner.skill.rating - opponent.skill.rating;
  if (!gaveAway(opponent, ending)) return Math.max(0, MAX_LEAD_OVER_NEW - lead);
  return Math.max(0, Math.min(WALKOVER_POINTS, MAX_LEAD_FROM_WALKOVERS - lead));
}

function isNew({ skill }: Entrant): boolean {
  return skill.matchCount < MATCHES_WHILE_NEW;
}

function isWalkover(opponent: Entrant, ending: Ending): boolean {
  return isNew(opponent) && gaveAway(opponent, ending);
}

function gaveAway(entrant: Entrant, ending: Ending): boolean {
  return quitEarly(entrant, ending) || stoodIdle(entrant, ending);
}

function quitEarly({ hasLeft, result }: Entrant, { reason, ticks = Infinity }: Ending): boolean {
  return ticks < EARLY_TICKS && (hasLeft === true || (reason === "surrender" && result === "loss"));
}

function stoodIdle({ actions = Infinity }: Entrant, { ticks = 0 }: Ending): boolean {
  const expected = Math.max(1, Math.min(ENOUGH_ACTIONS, Math.floor(ticks / TICKS_PER_ACTION)));
  return ticks >= TOO_SHORT_TO_IDLE_TICKS && actions < expected;
}
