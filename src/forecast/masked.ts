import { redactObject } from '../diff/redact.ts';
import { setAt } from '../manifest/json.ts';
import { LAST_APPLIED, type KubeObject } from '../manifest/object.ts';
import type { KnownSecrets } from '../runtime/secrets.ts';
import type { Rendering } from '../units/types.ts';
import { learnSecrets, sensitiveFields } from './sensitivity.ts';
import { RenderedSide } from './side.ts';

/** A rendering's objects with every secret value masked. */
export async function maskedObjects(rendering: Rendering, secrets: KnownSecrets): Promise<KubeObject[]> {
  const side = new RenderedSide(rendering);
  learnSecrets(rendering.objects, { objects: rendering.objects, files: [] }, secrets);
  return Promise.all(
    rendering.objects.map(async (object) => {
      const fields = await sensitiveFields(object, side);
      const plain = setAt(setAt(object, ['sops'], undefined), ['metadata', 'annotations', LAST_APPLIED], undefined);
      return redactObject(plain, fields, (text) => secrets.scrub(text));
    }),
  );
}
