/** Whether a chunk's imports lead back to it, so that its functions might be called before it has run. */
function isInCycle({ fileName, imports }, chunks) {
  const reached = new Set(imports);
  for (const name of reached) for (const next of chunks[name]?.imports ?? []) reached.add(next);
  return reached.has(fileName);
}

/**
 * A Rolldown plug-in. V8 takes a module's function declarations for variables that may change, and checks one at every
 * call. Declared `const`, and first, since they were hoisted, they make bulk play several per cent faster.
 */
export const fixedFunctions = {
  name: "fixed-functions",
  renderChunk(code, chunk, _options, { chunks }) {
    // TypeScript lets nobody assign to a function, but a package might.
    if (chunk.moduleIds.some((id) => id.includes("node_modules")) || isInCycle(chunk, chunks)) return null;
    const { body } = this.parse(code);
    const isFunction = ({ type }) => type === "FunctionDeclaration";
    const textOf = ({ start, end }) => code.slice(start, end);
    return [
      code.slice(0, body[0]?.start),
      ...body.filter(isFunction).map((node) => `const ${node.id.name} = ${textOf(node)};`),
      ...body.filter((node) => !isFunction(node)).map(textOf),
    ].join("\n");
  },
};
