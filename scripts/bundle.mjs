// Bundles both entry points into dist/, or into the folder given as the argument.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const ncc = createRequire(import.meta.url).resolve("@vercel/ncc/dist/ncc/cli.js");
const folder = process.argv[2] ?? "dist";

for (const entry of ["action", "cli"]) {
  const out = join(folder, entry);
  rmSync(out, { recursive: true, force: true });
  const flags = ["--out", out, "--minify", "--no-cache", "--quiet", "--license", "licenses.txt"];
  execFileSync(process.execPath, [ncc, "build", `src/${entry}/main.ts`, ...flags], { stdio: "inherit" });
}
