/** Whether a redirect only goes to https, or adds or drops `www.`. Secrets follow it, so it never goes back to http. */
export function isSameSite(from: URL, to: URL): boolean {
  const bare = (url: URL): string => url.hostname.replace(/^www\./, "");
  if (from.origin === to.origin || bare(from) !== bare(to)) return false;
  return from.protocol === to.protocol ? from.port === to.port : to.protocol === "https:";
}
