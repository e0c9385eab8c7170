/** Shown in place of a secret value. */
export const MASK = '(sensitive)';

// Shorter values such as "true" or "5432" would garble every message that happens to contain them.
const shortestScrubbed = 6;

/** Every secret value that a run has seen, so that free text (errors, warnings, logs) can be cleaned of them. */
export class KnownSecrets {
  private readonly spellings = new Set<string>();

  add(value: string): void {
    for (const part of new Set([value, value.trim(), ...value.split('\n').map((line) => line.trim())])) {
      if (part.length < shortestScrubbed) continue;
      this.spellings.add(part).add(JSON.stringify(part).slice(1, -1)).add(Buffer.from(part).toString('base64'));
    }
  }

  scrub(text: string): string {
    const found = [...this.spellings].filter((spelling) => text.includes(spelling));
    return found.sort((a, b) => b.length - a.length).reduce((clean, secret) => clean.replaceAll(secret, MASK), text);
  }
}
