import { type ColumnDefinitionBuilder, sql } from "kysely";
import type { Migration } from "./migrate.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();
const ofMatch = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references("matches.id").onDelete("cascade");

export const matches: Migration = async ({ schema }, bytes) => {
  const statements = [
    schema.createTable("settings").addColumn("name", "text", key).addColumn("value", "text", required),
    schema.createTable("documents").addColumn("hash", "text", key).addColumn("body", bytes, required),
    schema
      .createTable("matches")
      .addColumn("id", "text", key)
      .addColumn("game", "text", required)
      .addColumn("host", "text", required)
      .addColumn("competition", "text")
      .addColumn("fixture", "integer")
      .addColumn("version", "integer", required)
      .addColumn("shared", "integer", required)
      .addColumn("listed", "integer", required)
      .addColumn("deadline", "double precision")
      .addColumn("updated", "double precision", required)
      .addColumn("deleted", "double precision")
      .addColumn("awaited", "text", required)
      .addColumn("card", "text", required)
      .addColumn("headline", "text", required)
      .addColumn("result", "text")
      .addColumn("sitting", "text"),
    schema.createIndex("matches_by_competition").on("matches").columns(["competition", "fixture"]),
    schema.createIndex("matches_by_host").on("matches").column("host"),
    schema
      .createIndex("matches_by_deadline")
      .on("matches")
      .column("deadline")
      .where(sql`deadline is not null`.$castTo<boolean>()),
    schema
      .createTable("snapshots")
      .addColumn("match_id", "text", (column) => key(ofMatch(column)))
      .addColumn("version", "integer", required)
      .addColumn("rules_version", "integer", required)
      .addColumn("setup", "text", required)
      .addColumn("occasion", "text", required)
      .addColumn("events", bytes, required)
      .addColumn("inputs", bytes),
    schema
      .createTable("journal")
      .addColumn("match_id", "text", ofMatch)
      .addColumn("version", "integer", required)
      .addColumn("entry", "text")
      .addPrimaryKeyConstraint("journal_key", ["match_id", "version"]),
    schema
      .createTable("members")
      .addColumn("visitor", "text", required)
      .addColumn("target", "text", required)
      .addPrimaryKeyConstraint("members_key", ["visitor", "target"]),
    schema
      .createTable("invitations")
      .addColumn("key", "text", key)
      .addColumn("kind", "text", required)
      .addColumn("target", "text", required)
      .addColumn("role", "text", required)
      .addColumn("expires", "double precision")
      .addUniqueConstraint("invitations_one_a_role", ["target", "role"]),
    schema
      .createTable("shelf")
      .addColumn("id", "text", key)
      .addColumn("keeper", "text", required)
      .addColumn("game", "text", required)
      .addColumn("kind", "text", required)
      .addColumn("label", "text", required)
      .addColumn("updated", "double precision", required)
      .addColumn("deleted", "double precision")
      .addColumn("body", bytes, required),
    schema.createIndex("shelf_by_keeper").on("shelf").columns(["keeper", "game", "kind"]),
  ];
  for (const statement of statements) await statement.execute();
};
