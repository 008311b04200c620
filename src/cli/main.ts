#!/usr/bin/env node
import { tuneV8 } from "../io/v8.js";
import { EXIT_CODES, run } from "./run.js";
import { exitWhenOutputFails } from "./stdout.js";

tuneV8();
exitWhenOutputFails(EXIT_CODES.inconclusive);
process.exitCode = await run(process.argv.slice(2));
