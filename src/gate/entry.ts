import type { TrapType } from "../traps/finding.js";

/** An accepted trap, as the baseline records it: its shape, and nothing that was sampled. */
export interface Entry {
  id: string;
  type: TrapType;
  templates: string[];
  keys: string[];
  endless: boolean;
  note?: string;
}

/** A maze that is known, and so never entered again. */
export interface DecoyEntry {
  /** A robots.txt-style pattern. */
  entrance: string;
  note?: string;
}

export interface Baseline {
  version: 1;
  traps: Entry[];
  decoys: DecoyEntry[];
}
