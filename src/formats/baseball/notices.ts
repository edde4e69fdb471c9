import type { Notice } from "../../competitions/real-season.ts";

export const LAHMAN_NOTICE: Notice = {
  source: "Lahman Baseball Database",
  text: "Statistics are from the Lahman Baseball Database, © SABR, under the CC BY-SA 3.0 licence.",
};

/** Retrosheet's terms ask for these very words. */
export const RETROSHEET_NOTICE: Notice = {
  source: "Retrosheet",
  text: "The information used here was obtained free of charge from and is copyrighted by Retrosheet. Interested parties may contact Retrosheet at www.retrosheet.org.",
};
