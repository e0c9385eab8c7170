// No package ships GitLab's description of its API, so this is no part of `npm test`. Run it with
// `GITLAB_OPENAPI=FILE npm run check:gitlab`, where FILE is a copy of GitLab's doc/api/openapi/openapi_v3.yaml.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'js-yaml';
import { positionFields, routes } from '../support/gitlab-routes.ts';

const file = process.env.GITLAB_OPENAPI;
const request = 'iid state sha author.username source_branch target_branch source_project_id target_project_id';
const note = 'id body system author.id author.username created_at updated_at';

/** What kubeplan reads from the answers. */
const fields: Record<string, string> = {
  user: 'username',
  otherUser: 'bot',
  project: 'path_with_namespace default_branch http_url_to_repo ssh_url_to_repo',
  events: 'push_data.ref_type push_data.ref push_data.commit_from push_data.commit_to',
  members: 'username',
  member: 'state membership_state access_level',
  mergeRequests: request,
  mergeRequest: `${request} diff_refs.start_sha diff_refs.head_sha head_pipeline.sha head_pipeline.ref head_pipeline.project_id`,
  requestsOfCommit: request,
  diffs: 'old_path new_path diff',
  notes: note,
  createNote: note,
  discussions: 'id notes.body notes.resolvable notes.resolved notes.resolved_by',
  trainCars: 'pipeline.sha',
  commits: 'id',
  trainCar: 'status pipeline.id pipeline.sha',
  branch: 'commit.id protected',
  commit: 'parent_ids',
};

test("the loopback GitLab's operations are in GitLab's description", () => {
  assert.ok(file, "Set GITLAB_OPENAPI to a copy of GitLab's doc/api/openapi/openapi_v3.yaml.");
  const { paths, components } = load(readFileSync(file, 'utf8'), { json: true }) as any;
  const propertiesOf = (schema: any = {}): Record<string, any> => {
    if (schema.$ref) return propertiesOf(components.schemas[schema.$ref.split('/').pop()]);
    return schema.items ? propertiesOf(schema.items) : (schema.properties ?? {});
  };
  const has = (schema: any, path: string) => path.split('.').reduce((at, name) => propertiesOf(at)[name], schema);
  const schemaOf = (message: any) => Object.values<any>(message?.content ?? {})[0]?.schema;
  const shapeOf = (path: string) => path.replace(/\{\w+\}/g, '{}');

  const departures = Object.entries(routes).flatMap(([name, [method, path, parameters]]) => {
    const alike = Object.keys(paths).filter((each) => shapeOf(each) === shapeOf(`/api/v4${path}`));
    const operation = alike.map((each) => paths[each][method.toLowerCase()]).find(Boolean);
    if (!operation) return name;
    const inQuery = (operation.parameters ?? []).map((parameter: any) => parameter.name);
    const sent = parameters.flatMap((each) =>
      each === 'position' ? positionFields.map((at) => `position.${at}`) : each,
    );
    const answer = schemaOf(operation.responses[200] ?? operation.responses[201]);
    return [
      ...sent.filter((each) => !inQuery.includes(each) && !has(schemaOf(operation.requestBody), each)),
      ...(fields[name]?.split(' ') ?? []).filter((each) => !has(answer, each)),
    ].map((each) => `${name}: ${each}`);
  });
  assert.deepEqual(departures, []);
});
