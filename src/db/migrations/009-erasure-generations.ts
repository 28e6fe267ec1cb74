import { repairOrphanedRows } from "./009-orphaned-rows.ts";
import type { MigrationFunction } from "./columns.ts";
import { setNotNullDefaultZero } from "./columns.ts";

export const addErasureGenerations: MigrationFunction = async (db) => {
  const steps = [
    db.schema.alterTable("classes").addColumn("erasureGeneration", "integer", setNotNullDefaultZero),
    db.schema.alterTable("erasures").addColumn("erasedAt", "bigint"),
    db.schema.alterTable("erasures").addColumn("generation", "integer", setNotNullDefaultZero),
    // Earlier erasures start as not scrubbed, because a scrub that failed was not recorded.
    db.schema.alterTable("erasures").addColumn("scrubbed", "integer", setNotNullDefaultZero),
    db.schema.createIndex("erasuresByGeneration").on("erasures").column("generation"),
  ];
  for (const step of steps) await step.execute();
  await repairOrphanedRows(db);
};
