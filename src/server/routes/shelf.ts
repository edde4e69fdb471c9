import type { FastifyInstance, FastifyRequest } from "fastify";
import * as z from "zod";
import { Refusal } from "../../core/refusal.ts";
import { shaped } from "../../core/shape.ts";
import { Shelf, type ShelfKind } from "../../store/shelf.ts";
import { LIMITS } from "../limits.ts";
import { Denial, notFound } from "../refusals.ts";
import type { Services } from "../services.ts";

interface Route {
  readonly Params: { readonly game: string; readonly id: string };
}

const query = z.object({ group: z.string().max(200).optional() });

function groupIn(request: FastifyRequest): string | undefined {
  return shaped(query, request.query, "The address").group;
}

function routesFor(kind: ShelfKind, what: string, app: FastifyInstance, { store }: Services): void {
  const path = `/api/games/:game/${kind}`;
  const shelfOf = async ({ params, visitor }: FastifyRequest<Route>): Promise<Shelf> => {
    const game = await store.loadGame(params.game);
    if (kind === "house-rules" && !game.readHouseRules) throw new Refusal("This game has no house rules.");
    return new Shelf(store, game, kind, visitor.id);
  };
  const found = <Value>(value: Value | undefined | false): Value => {
    if (!value) throw notFound(what);
    return value;
  };
  const setDeleted = async (request: FastifyRequest<Route>, deleted: boolean): Promise<object> =>
    found((await (await shelfOf(request)).setDeleted(request.params.id, deleted)) && {});

  app.get<Route>(path, async (request) => (await shelfOf(request)).list());
  app.get<Route>(`${path}/:id`, async (request) => found(await (await shelfOf(request)).get(request.params.id)));

  app.post<Route>(path, { bodyLimit: LIMITS.shelfBytes }, async (request) => {
    const shelf = await shelfOf(request);
    const files = Array.isArray(request.body) ? request.body : [request.body];
    const stored = request.visitor.owner ? [] : (await shelf.list()).filter(({ builtIn }) => !builtIn);
    if (!request.visitor.owner && stored.length + files.length > LIMITS.shelfEntries)
      throw new Denial(429, `A visitor may keep ${LIMITS.shelfEntries} of these: delete some first.`);
    const entries = await shelf.add(files, groupIn(request));
    return Array.isArray(request.body) ? entries : entries[0];
  });

  app.put<Route>(`${path}/:id`, async (request) =>
    found(await (await shelfOf(request)).replace(request.params.id, request.body, groupIn(request))),
  );
  app.delete<Route>(`${path}/:id`, (request) => setDeleted(request, true));
  app.post<Route>(`${path}/:id/restore`, (request) => setDeleted(request, false));
}

export default function shelfRoutes(app: FastifyInstance, services: Services): void {
  routesFor("teams", "team of your own", app, services);
  routesFor("house-rules", "set of house rules", app, services);
}
