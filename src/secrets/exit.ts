import { isMap } from '../manifest/json.ts';
import { isKubeObject, type KubeObject } from '../manifest/object.ts';
import type { Log } from '../runtime/log.ts';
import { groupBy, remember } from '../runtime/memo.ts';
import { isCleared } from './cleared.ts';
import { asRepositoryPath } from './cluster-strings.ts';
import type { KnownSecrets } from './known-secrets.ts';
import { withoutCopies } from './masked-objects.ts';
import { redactObject } from './redact.ts';
import { ownSecretFields } from './sensitive-fields.ts';

// Programs act on these, so a password that happens to be `delete` must not turn the action into a mask.
const keywordFields = new Set(
  'action apiVersion cause change checkedBy code kind level mode place rule severity status type verified'.split(' '),
);
const keyword = /^[\w./-]*$/;

/**
 * The one way out of a run, for its result, its error and its log. It looks at every string, so a field or message
 * that is added anywhere needs no masking of its own.
 */
export class Exit {
  /** Whole strings that identify something, with how each is shown. */
  private readonly identifiers = new Map<string, string>();

  constructor(
    private readonly secrets: KnownSecrets,
    private readonly isRepositoryPath: (text: string) => boolean,
  ) {}

  /** These names are public, even if a secret is spelt the same. */
  keepNames(names: Iterable<string>): void {
    for (const name of names) this.identifiers.set(name, name);
  }

  /** A secret can be part of these IDs. Those that read alike once it is masked are numbered. Call it last. */
  keepDistinct(ids: readonly string[]): void {
    for (const [shown, alike] of groupBy(ids, (id) => this.text(id))) {
      for (const [index, id] of alike.entries())
        this.identifiers.set(id, index === 0 ? shown : `${shown}#${index + 1}`);
    }
  }

  /** A copy of plain data that is fit to be published. */
  result<Result>(result: Result): Result {
    return this.clean(result, '', new Map()) as Result;
  }

  error(error: unknown): unknown {
    if (!(error instanceof Error)) return this.result(error);
    error.stack &&= this.text(error.stack);
    error.message = this.text(error.message);
    if ('facts' in error) error.facts = this.result(error.facts);
    return error;
  }

  log(log: Log): Log {
    return {
      progress: (message) => log.progress(this.text(message)),
      debug: log.discardsDebug ? () => undefined : (message) => log.debug(this.text(message)),
      warn: (message) => log.warn(this.text(message)),
    };
  }

  private text(text: string): string {
    return this.secrets.cluster.scrub(
      this.secrets.scrub(text),
      (found) => this.identifiers.get(found) === found || this.isRepositoryPath(asRepositoryPath(found)),
    );
  }

  private withPublicType(object: KubeObject): KubeObject {
    const [apiVersion, kind] = [this.secrets.scrubType(object.apiVersion), this.secrets.scrubType(object.kind)];
    return apiVersion === object.apiVersion && kind === object.kind ? object : { ...object, apiVersion, kind };
  }

  /** `texts` has those cleaned so far: each resource repeats the names of its unit, cluster and files. */
  private clean(value: unknown, field: string, texts: Map<string, string>): unknown {
    if (typeof value === 'string') {
      if (keywordFields.has(field) && keyword.test(value))
        return field === 'apiVersion' || field === 'kind' ? this.secrets.scrubType(value) : value;
      const shown = this.identifiers.get(value) ?? remember(texts, value, () => this.text(value));
      return shown !== value && this.isRepositoryPath(value) ? value : shown;
    }
    if (typeof value !== 'object' || value === null) return value;
    if (isCleared(value)) return isKubeObject(value) ? this.withPublicType(value) : value;
    if (Array.isArray(value)) return value.map((item) => this.clean(item, field, texts));
    if (isKubeObject(value))
      return this.withPublicType(redactObject(withoutCopies(value), ownSecretFields(value), (text) => this.text(text)));
    if (!isMap(value) || Symbol.iterator in value) throw new TypeError(`the result's ${field} is not plain data`);
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, this.clean(child, key, texts)]));
  }
}
