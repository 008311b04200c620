version: 2
updates:
  # An update to a bundled package needs `npm run bundle` on its branch, or CI finds dist out of date.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    groups:
      compatible:
        update-types: [minor, patch]
    ignore:
      # TypeScript 7 crashes ncc.
      - dependency-name: typescript
        update-types: [version-update:semver-major]
      # The types follow the oldest Node that the command line supports.
      - dependency-name: "@types/node"
        update-types: [version-update:semver-major]
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
    groups:
      actions:
        patterns: ["*"]
