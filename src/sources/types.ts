import type { Tree } from '../git/tree.ts';

/** A git revision in the terms of any controller. With nothing set, the remote's HEAD. */
export interface GitRevision {
  commit?: string;
  /** A branch, a tag or a full ref name. */
  ref?: string;
  /** The highest tag in this Masterminds range. */
  semver?: string;
  /** Only tags with this prefix count for `semver`, and it is cut off first. */
  tagPrefix?: string;
  submodules?: boolean;
}

export interface ChartReference {
  /** An `http(s)://` repository, or `oci://host/path` without the chart's name. */
  repository: string;
  name: string;
  /** Exact, or a Masterminds range. */
  version: string;
  /** Speak plain HTTP to an OCI registry. */
  insecure?: boolean;
}

export interface OciReference {
  /** `oci://host/path/name`. */
  url: string;
  digest?: string;
  semver?: string;
  /** A regular expression that narrows the tags for `semver`. */
  semverFilter?: string;
  tag?: string;
  /** The first layer with one of these media types; by default the first layer. */
  mediaTypes?: readonly string[];
  insecure?: boolean;
}

export interface OciArtifact {
  /** The unpacked layer. A Helm chart's top directory is stripped. Its revision is the manifest digest. */
  tree: Tree;
  tag?: string;
  mediaType: string;
}

/** Fetches what lies outside the repository, once per run, with the user's own logins. */
export interface Sources {
  /** The tree's revision is the commit. */
  git(url: string, revision: GitRevision): Promise<Tree>;
  /** The chart lies at the root of the tree, whose revision is the chart's version. */
  chart(reference: ChartReference): Promise<Tree>;
  oci(reference: OciReference): Promise<OciArtifact>;
  /** Whether a registry has a container image. It is brief, and undefined if the registry will not say. */
  hasImage(reference: string): Promise<boolean | undefined>;
  /** A single file over HTTP. */
  file(url: string): Promise<Buffer>;
}

export interface RunSources extends Sources {
  /** Keeps all later addresses out of the log. A secret in one cannot be searched for, as a client cuts and respells it. */
  withholdAddresses(): void;
}
