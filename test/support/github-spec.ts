import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import { once } from '../../src/runtime/memo.ts';

const specification = once(() => {
  const file = createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json');
  const { paths, components } = JSON.parse(readFileSync(file, 'utf8'));
  const routes = Object.entries<any>(paths).map(([template, methods]) => ({
    pattern: new RegExp(`^${template.replace(/\{(.+?)\}/g, (_all, name) => `(?<${name.replace(/-/g, '_')}>[^/]+)`)}$`),
    methods,
  }));
  return { routes, components, ajv: new Ajv({ strict: false, validateFormats: false }) };
});

/** Finds a request's operation in GitHub's own description of its API, and throws if the request departs from it. */
export function checkRequest(method: string, url: URL, body: any) {
  const { routes, components, ajv } = specification();
  const matches = routes.flatMap(({ pattern, methods }) => {
    const match = pattern.exec(url.pathname);
    const operation = methods[method.toLowerCase()];
    return match && operation ? [{ operation, parameters: { ...match.groups } }] : [];
  });
  const [found] = matches.sort((a, b) => Object.keys(a.parameters).length - Object.keys(b.parameters).length);
  const request = `${method} ${url.pathname}`;
  if (!found) throw new Error(`${request} is not in GitHub's API`);

  const { operationId, parameters = [], requestBody } = found.operation;
  const known = parameters.map((each: any) => components.parameters[each.$ref?.split('/').pop()] ?? each);
  for (const name of url.searchParams.keys()) {
    if (!known.some((each: any) => each.in === 'query' && each.name === name)) throw new Error(`${request}: ${name}?`);
  }
  const schema = requestBody?.content['application/json'].schema;
  if (schema && !ajv.validate(closed(schema), body)) throw new Error(`${request}: ${ajv.errorsText()}`);
  if (!schema && body) throw new Error(`${request} takes no body`);
  return { operation: operationId as string, parameters: found.parameters };
}

/** GitHub ignores a misspelt field, which a test should not. */
function closed(schema: any): any {
  if (schema.items) return { ...schema, items: closed(schema.items) };
  if (!schema.properties) return schema;
  const properties = Object.entries(schema.properties).map(([name, value]) => [name, closed(value)]);
  return { ...schema, properties: Object.fromEntries(properties), additionalProperties: false };
}
