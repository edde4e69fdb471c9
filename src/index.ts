export { BulkTable } from "./core/bulk-table.ts";
export { LiveMatch } from "./core/live/live-match.ts";
