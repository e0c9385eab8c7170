import { describeRef, refOf, type KubeObject } from '../../../manifest/object.ts';
import type { ManifestParser } from '../../../manifest/parse.ts';
import { gap, info } from '../../../runtime/diagnostic.ts';
import { KubeplanError, messageOf } from '../../../runtime/errors.ts';
import { alterText, type Variant } from '../../../secrets/variants.ts';
import { KUSTOMIZE } from '../api.ts';
import type { Installation } from '../installation.ts';
import type { Trace } from '../trace.ts';
import { envsubst } from './envsubst.ts';
import { optsOut, type Variables } from './variables.ts';

interface Substitution {
  variables: Variables;
  variant: Variant;
  trace: Trace;
  parser: ManifestParser;
  installation(): Promise<Installation>;
}

/** Substitutes in the text of each document, as Flux does, so that a value can change a field's type. */
export async function substitute(documents: readonly string[], substitution: Substitution): Promise<KubeObject[]> {
  const { variables, variant, trace, parser } = substitution;
  const missing = new Set<string>();
  const guessed = new Set<string>();
  const doubted = new Set<string>();

  function resolve(name: string, hasDefault: boolean): string | undefined {
    const value = variables.values[variant].get(name);
    if (variables.overridable.has(name)) doubted.add(name);
    if (value !== undefined) return value;
    if (variables.unread.length === 0) {
      if (!hasDefault) missing.add(name);
      return undefined;
    }
    guessed.add(name);
    // A placeholder that passes as a name, a host or a label. A default is a better one still.
    const placeholder = `unknown-${name.toLowerCase().replace(/[^a-z\d]+/g, '-')}`.replace(/-$/, '');
    if (variant === 'placeholdersAltered' || (variant === 'secretsAltered' && trace.holdsSecrets))
      return alterText(placeholder);
    return hasDefault ? undefined : placeholder;
  }

  const objects = documents.flatMap((document) => {
    const parse = (text: string): KubeObject[] => parser.parse(text, 'the output of kustomize');
    if (!variables.isActive || !/\$[${]/.test(document)) return parse(document);
    if (document.includes(`${KUSTOMIZE}/substitute`) && parse(document).some(optsOut)) return parse(document);
    try {
      return parse(envsubst(document, resolve));
    } catch (error) {
      const [subject] = parse(document).map((object) => describeRef(refOf(object)));
      throw new KubeplanError(`variable substitution fails in ${subject}: ${messageOf(error)}`, {
        code: 'substitution-failed',
      });
    }
  });
  if (variant === 'actual') reportUnknown({ guessed, doubted }, substitution);
  if (missing.size > 0) await reportMissing(missing, substitution);
  return objects;
}

/** Notes the variables that are not known or perhaps overridden. */
function reportUnknown(
  { guessed, doubted }: Record<'guessed' | 'doubted', ReadonlySet<string>>,
  { variables, trace }: Substitution,
): void {
  const reason = variables.unread.join('; ');
  if (doubted.size > 0) {
    trace.isProvisional = true;
    trace.note(
      info('variables-overridable', `The value of ${listOf(doubted)} may be overridden: ${reason}.`, {
        variables: [...doubted].sort(),
      }),
    );
  }
  if (guessed.size > 0) {
    trace.placeholders.add(reason);
    trace.note(
      gap('variables-unknown', `The value of ${listOf(guessed)} is not known: ${reason}.`, {
        variables: [...guessed].sort(),
      }),
    );
  }
}

/** Throws if Flux fails on them. It does so in every variant, since a failure that an altered one lacks is put down to a secret. */
async function reportMissing(missing: ReadonlySet<string>, substitution: Substitution): Promise<void> {
  const installation = await substitution.installation();
  if (installation.gate('StrictPostBuildSubstitutions') ?? !installation.isBefore('1.9.0')) {
    throw new KubeplanError(`no value is set for ${listOf(missing)}, which fails the build in Flux's strict mode`, {
      code: 'substitution-failed',
      remedy: 'Set it, give it a default, or write $${ to keep a literal ${.',
    });
  }
  if (substitution.variant !== 'actual') return;
  const message = `No value is set for ${listOf(missing)}, so Flux puts nothing there. From 2.9 it fails instead.`;
  substitution.trace.note(info('variables-unset', message, { variables: [...missing].sort() }));
}

function listOf(names: ReadonlySet<string>): string {
  return [...names].map((name) => `\${${name}}`).join(', ');
}
