import { decodeBase64 } from '../manifest/secret.ts';
import { remember } from '../runtime/memo.ts';
import { ClusterStrings } from './cluster-strings.ts';
import { MASK } from './masks.ts';
import { shortestSpelling, Spellings } from './spellings.ts';
import { withoutTokens } from './token-shapes.ts';

const base64Word = /[A-Za-z\d+/]{10}[A-Za-z\d+/]*={0,2}/g;

/** Every secret value that a run has seen, so that free text (errors, warnings, logs) can be cleaned of them. */
export class KnownSecrets {
  private readonly spellings = new Spellings();
  private readonly typeParts = new Set<string>();
  /** Most strings come again and again: as keys, and in each version of an object. */
  private readonly scrubbed = new Map<string, string>();

  constructor(readonly cluster = new ClusterStrings()) {}

  add(value: string): void {
    this.scrubbed.clear();
    for (const part of new Set([value, value.trim(), ...value.split('\n').map((line) => line.trim())])) {
      if (part.length >= shortestSpelling) for (const spelling of spellingsOf(part)) this.spellings.add(spelling);
    }
  }

  /** An API group, a version or a kind that may be made from a secret. */
  addTypePart(part: string): void {
    this.typeParts.add(part);
    this.add(part);
  }

  /** For a kind or an API version. No other secret is masked there: values in a Secret may well name `cert-manager.io`. */
  scrubType(text: string): string {
    return this.typeParts.size === 0
      ? text
      : text.replace(/\w(?:[\w.-]*\w)?/g, (part) => (this.typeParts.has(part) ? MASK : part));
  }

  scrub(text: string): string {
    if (text.length < shortestSpelling) return this.scrubType(text);
    return this.scrubbed.get(text) ?? remember(this.scrubbed, text, () => this.scrubType(this.withoutSecrets(text)));
  }

  private withoutSecrets(text: string): string {
    if (this.spellings.isEmpty) return withoutTokens(text);
    // Basic authentication encodes the password together with the user's name.
    const withoutEncoded = text.replace(base64Word, (word) =>
      word.length % 4 === 0 && this.occursIn(decodeBase64(word)) ? MASK : word,
    );
    return withoutTokens(this.spellings.replace(withoutEncoded, MASK));
  }

  private occursIn(text: string): boolean {
    return this.spellings.replace(text, MASK) !== text;
  }
}

/** As it is, in base64, and in JSON and a URL as JavaScript and as Go escape it. */
function spellingsOf(value: string): string[] {
  const bytes = Buffer.from(value);
  const inUrl = encodeURIComponent(bytes.toString());
  const strict = inUrl.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  const inJson = JSON.stringify(value).slice(1, -1);
  return [
    value,
    inJson,
    inJson.replace(/[&<>]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`),
    bytes.toString('base64'),
    inUrl,
    strict,
    strict.replace(/%../g, (escape) => escape.toLowerCase()),
    strict.replaceAll('%20', '+'),
  ];
}
