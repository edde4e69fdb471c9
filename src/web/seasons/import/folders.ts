/** Files of one name in different folders have to stay apart. */
export function namedByPath(file: File, path: string): File {
  return new File([file], path.replace(/^\//, "") || file.name);
}

/** Every file in what was dropped, with those in folders. */
export async function droppedFiles(dropped: DataTransfer): Promise<File[]> {
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some(({ isDirectory }) => isDirectory) ? filesUnder(entries) : [...dropped.files];
}

/** Hidden files are left out. */
async function filesUnder(entries: readonly FileSystemEntry[]): Promise<File[]> {
  const shown = entries.filter(({ name }) => !name.startsWith("."));
  const found = shown.map(async (entry) => {
    if (entry.isDirectory) return filesUnder(await childrenOf(entry as FileSystemDirectoryEntry));
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [namedByPath(file, entry.fullPath)];
  });
  return (await Promise.all(found)).flat();
}

/** Browsers hand a folder's entries over in batches. */
async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}
