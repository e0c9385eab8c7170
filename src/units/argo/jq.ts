import { parseJson, toJson, type FieldPath, type JsonMap } from '../../manifest/json.ts';
import { KubeplanError } from '../../runtime/errors.ts';

/** The fields that `del(expression)` would remove. As in Argo CD, an expression that fails on an object selects nothing. */
export async function jqPaths(object: JsonMap, expression: string): Promise<FieldPath[]> {
  const { default: jq } = await import('jq-wasm');
  let output: string;
  try {
    output = await jq.raw(toJson(object), `try [path(${expression}\n)] catch []`, ['-c']);
  } catch {
    throw new KubeplanError(`the jq expression ${expression} is invalid`, { remedy: 'Correct it.' });
  }
  return parseJson(output) as FieldPath[];
}
