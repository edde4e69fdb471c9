/** Saves `value` as a JSON file. The browser makes the name safe. */
export function downloadJson(name: string, value: unknown): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(value, null, 2)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  URL.revokeObjectURL(href);
}
