// Runs each case in bench/cases in a process of its own and prints the figures beside their targets.
// `npm run bench -- soccer` runs only the cases whose names hold that word.
import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { bundled } from "../scripts/bundled.mjs";

const wanted = process.argv.slice(2);
const cases = readdirSync("bench/cases").filter(
  (file) => wanted.length === 0 || wanted.some((word) => file.includes(word)),
);
const number = (value) =>
  value.toLocaleString("en", value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });

function print({ name, through, value, unit, atMost, atLeast }) {
  const target = atMost !== undefined ? `≤ ${number(atMost)}` : atLeast !== undefined ? `≥ ${number(atLeast)}` : "";
  const missed = value > atMost || value < atLeast;
  if (missed) process.exitCode = 1;
  const verdict = target && (missed ? "MISSED" : "met");
  console.log(
    `| ${name.padEnd(68)} | ${through.padEnd(12)} | ${`${number(value)} ${unit}`.padStart(24)} | ${target.padStart(12)} | ${verdict.padEnd(6)} |`,
  );
}

console.log("| what | through | measured | target | |\n| --- | --- | ---: | ---: | --- |");
for (const file of cases) {
  const outfile = await bundled(`bench/cases/${file}`);
  const [code] = await once(fork(outfile, { execArgv: ["--expose-gc"] }).on("message", print), "close");
  if (code !== 0) process.exitCode = 1;
}
