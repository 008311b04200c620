// How each host announces a preview. docs/hosts.md says which of these facts rest on users' reports alone.

/** The latest word on one deployment, commit status or check run. */
export interface Announcement {
  kind: "deployment" | "status" | "check";
  /** The environment, the status's context or the check's name. */
  name: string;
  /** GitHub's word for it, such as `in_progress` or `success`. */
  state: string;
  description?: string | null;
  /** The preview, or as often a dashboard. */
  link?: string | null;
  /** A check run's text. */
  summary?: string | null;
  /** The login that made a deployment. */
  author?: string;
  /** Set on a deployment that a workflow's job made. */
  job?: "this run" | "another run";
}

export interface Host {
  docs: string;
  announces(announcement: Announcement): boolean;
  /** The host names of its own pages, which are never a preview. */
  dashboard: RegExp;
  /** Where the preview's URL is, if not in the link. */
  urlIn?(announcement: Announcement): string | null | undefined;
  /** The name that a site's announcements share, if they have different ones. */
  siteOf?(announcement: Announcement): string;
  /** Each build has an address of its own, which goes on serving it after the next. */
  keepsBuilds?: boolean;
  /** It reports a build that it left out as a success that links to the dashboard. */
  dashboardMeansLeftOut?: boolean;
}

const named =
  (kind: Announcement["kind"], name: RegExp): Host["announces"] =>
  (announcement) =>
    announcement.kind === kind && name.test(announcement.name);

export const HOSTS: Record<string, Host> = {
  // The deployment has the URL. Only the status tells of a build that is under way, refused or ignored.
  Vercel: {
    docs: "https://vercel.com/docs/git/vercel-for-github",
    announces: (each) => each.author === "vercel[bot]" || named("status", /^Vercel(?: – .+)?$/)(each),
    dashboard: /^vercel\.com$/,
    urlIn: ({ kind, link }) => (kind === "deployment" ? link : undefined),
    siteOf: ({ name }) => name.replace(/^Vercel/, "Preview"),
    keepsBuilds: true,
  },
  Netlify: {
    docs: "https://docs.netlify.com/site-deploys/deploy-previews/",
    announces: named("status", /^(?:netlify\/.+\/deploy-preview|deploy\/netlify)$/),
    dashboard: /^app\.netlify\.com$/,
  },
  // The row after this one has the branch's address, which may serve another commit.
  "Cloudflare Pages": {
    docs: "https://developers.cloudflare.com/pages/configuration/git-integration/github-integration/",
    announces: named("check", /^Cloudflare Pages(?:: .+)?$/),
    dashboard: /^dash\.cloudflare\.com$/,
    urlIn: ({ summary }) =>
      summary
        ?.split("</tr>")
        .find((row) => row.includes(">Preview URL:<"))
        ?.match(/href=["']([^"']+)/)?.[1],
  },
  "AWS Amplify": {
    docs: "https://docs.aws.amazon.com/amplify/latest/userguide/pr-previews.html",
    announces: named("check", /^AWS Amplify Console Web Preview/),
    dashboard: /(?:^|\.)console\.aws\.amazon\.com$/,
  },
  Render: {
    docs: "https://render.com/docs/pull-request-previews",
    announces: named("deployment", / PR #\d+$/),
    dashboard: /^dashboard\.render\.com$/,
  },
  "Read the Docs": {
    docs: "https://docs.readthedocs.io/en/stable/pull-requests.html",
    announces: named("status", /^docs\/readthedocs(?:\.org|\.com)?:/),
    dashboard: /^(?:app\.)?readthedocs\.(?:org|com)$/,
    dashboardMeansLeftOut: true,
  },
};

export function hostOf(announcement: Announcement): Host | undefined {
  return Object.values(HOSTS).find((host) => host.announces(announcement));
}
