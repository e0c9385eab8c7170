const MiB = 1024 * 1024;

/** Bounds on untrusted input, far above real use. docs/security.md states them. */
export const limits = {
  fileBytes: 64 * MiB,
  renderBytes: 128 * MiB,
  downloadBytes: 256 * MiB,
  /** YAML nodes that aliases may add to one document. */
  aliasedNodes: 1_000_000,
  yamlDepth: 200,
  treeDepth: 32,
  units: 20_000,
  renderSeconds: 120,
} as const;
