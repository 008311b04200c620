const HUNK_HEADER = /^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/;

/** The lines that a unified diff of one file adds, numbered as in the new file. */
export function addedLines(patch: string): Set<number> {
  const added = new Set<number>();
  let line = 0;
  let end = 0;
  for (const row of patch.split("\n")) {
    const header = HUNK_HEADER.exec(row);
    if (header) {
      line = Number(header[1]);
      end = line + Number(header[2] ?? 1);
    } else if (line < end && row[0] !== "-" && row[0] !== "\\") {
      if (row[0] === "+") added.add(line);
      line++;
    }
  }
  return added;
}
