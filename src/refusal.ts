export type ErrorCode =
  | "INVALID_INPUT"
  | "BAD_BASELINE"
  | "UNREACHABLE"
  | "AUTH_REQUIRED"
  | "ROBOTS_BLOCKS_ALL"
  | "ROBOTS_UNAVAILABLE"
  | "NOTHING_TO_CRAWL"
  | "SITE_FAILING"
  | "DECOY_CONTENT"
  | "INTERNAL_ERROR";

/** Why a site cannot be judged. The message says what happened and what to change. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}
