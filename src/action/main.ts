import { tuneV8 } from "../io/v8.js";
import { run } from "./run.js";

tuneV8();
await run();
