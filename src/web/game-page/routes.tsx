import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import type { GameId } from "../../games/registry.ts";
import { useBoard } from "../games/use-board.ts";
import { Missing } from "../ui/page.tsx";
import { WorkshopPage } from "../workshop/workshop-page.tsx";
import { GamePage } from "./game-page.tsx";
import { TeamPage } from "./team-page.tsx";

export default function GameRoutes({ id }: { readonly id: GameId }): ReactNode {
  const board = useBoard(id);
  return (
    <Switch>
      <Route path={`/${id}`}>
        <GamePage id={id} board={board} />
      </Route>
      <Route path={`/${id}/teams/:team`}>
        {({ team = "" }) => <TeamPage key={team} id={id} board={board} entry={team} />}
      </Route>
      <Route path={`/${id}/workshop`}>
        <WorkshopPage id={id} board={board} />
      </Route>
      {board.pages?.map(({ path, Page }) => (
        <Route key={path} path={`/${id}/${path}`}>
          <Page />
        </Route>
      ))}
      <Route>
        <Missing>There is no page at this address.</Missing>
      </Route>
    </Switch>
  );
}
