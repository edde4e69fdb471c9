import type { ColumnDefinitionBuilder } from "kysely";
import type { Migration } from "./migrate.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ofCompetition = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references("competitions.id").onDelete("cascade");

export const competitions: Migration = async ({ schema }, bytes) => {
  const statements = [
    schema
      .createTable("competitions")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("game", "text", required)
      .addColumn("host", "text", required)
      .addColumn("version", "integer", required)
      .addColumn("updated", "double precision", required)
      .addColumn("deleted", "double precision")
      .addColumn("dice", "text", required)
      .addColumn("summary", "text", required)
      .addColumn("settings", "text", required),
    schema
      .createTable("plans")
      .addColumn("competition", "text", (column) => ofCompetition(column).primaryKey())
      .addColumn("body", bytes, required),
    schema
      .createTable("fixtures")
      .addColumn("competition", "text", ofCompetition)
      .addColumn("fixture", "integer", required)
      .addColumn("turn", "integer", required)
      .addColumn("match_id", "text")
      .addColumn("match_version", "integer")
      .addColumn("engaged", "text")
      .addColumn("outcome", "text")
      .addPrimaryKeyConstraint("fixtures_key", ["competition", "fixture"]),
  ];
  for (const statement of statements) await statement.execute();
};
