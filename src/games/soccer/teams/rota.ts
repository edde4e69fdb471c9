/** Hands out places turn by turn to whoever is furthest behind his share. */
export class Rota {
  private readonly owed: number[];

  constructor(private readonly shares: readonly number[]) {
    this.owed = [...shares];
  }

  byClaim(players: readonly number[]): number[] {
    return players.toSorted((a, b) => this.owed[b] - this.owed[a]);
  }

  /** Fills `places`, first choosing the group that is owed most, which keeps the shape of a side. */
  next(groups: readonly (readonly number[])[], places: number): number[] {
    const queues = groups.map((group) => ({
      waiting: this.byClaim(group),
      owed: group.reduce((sum, player) => sum + this.owed[player], 0),
    }));
    const chosen: number[] = [];
    while (chosen.length < places) {
      const queue = queues
        .filter(({ waiting }) => waiting.length > 0)
        .reduce((most, next) => (next.owed > most.owed ? next : most));
      queue.owed--;
      chosen.push(...queue.waiting.splice(0, 1));
    }
    for (const player of groups.flat()) this.owed[player] += this.shares[player] - (chosen.includes(player) ? 1 : 0);
    return chosen;
  }
}
