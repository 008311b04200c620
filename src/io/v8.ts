// V8's defaults suit a server that runs for days, and a scan is over in a minute.

import { setFlagsFromString } from "node:v8";

export function tuneV8(): void {
  // On a machine with memory to spare, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=80");
  // Node 20 has only the costly optimizer, and spends a third of a crawl on it. Later versions lack the first flag.
  if (process.versions.node.startsWith("20."))
    setFlagsFromString("--interrupt-budget=800000 --max-inlined-bytecode-size-cumulative=200");
}
