// A process of the trial: hears each seed that it is sent, with the bundle that its argument names.
import { pathToFileURL } from "node:url";
import { isOfKind } from "./changes.mjs";
import { hear } from "./hearing.mjs";

const product = import(pathToFileURL(process.argv[2]).href);

process.on("message", async ({ seed, modes, only }) => {
  process.send(await hear(await product, seed, { modes, wanted: (change) => isOfKind(change, only) }));
});
