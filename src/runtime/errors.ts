/** A failure that the user can act on. It is printed as it is, never with a stack trace. */
export class KubeplanError extends Error {
  constructor(problem: string, details: { file?: string; remedy?: string; cause?: unknown } = {}) {
    const located = details.file ? `${details.file}: ${problem}` : problem;
    super(details.remedy ? `${located.replace(/[.\s]+$/, '')}. ${details.remedy}` : located, { cause: details.cause });
  }
}

/** Something valid that kubeplan cannot preview. Its unit is `skipped`, where any other error makes it `failed`. */
export class Unsupported extends KubeplanError {}

/** Input that is too large to work with. Unlike a syntax error, it must not be left to a renderer to find. */
export class PastLimit extends KubeplanError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
