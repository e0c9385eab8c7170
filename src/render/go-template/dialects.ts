/** What a controller's template engine has that Helm's lacks, and the other way round. */
export interface Dialect {
  /** Each function as a pipeline that takes the list of its arguments. */
  functions: ReadonlyMap<string, string>;
  absent: ReadonlySet<string>;
  hasIntegers: boolean;
  /** The function that returns the job's data. */
  dataFunction?: string;
}

const helmOnly = `include tpl required lookup getHostByName toToml mustToToml fromToml toYamlPretty mustToYaml fromYaml
  fromYamlArray fromJsonArray`;
// flux-operator has only the repeatable part of slim-sprig.
const notInSlimSprig = `date date_in_zone date_modify now htmlDate htmlDateInZone dateInZone dateModify randAlphaNum
  randAlpha randAscii randNumeric randBytes uuidv4 abbrev abbrevboth initials untitle nospace swapcase shuffle snakecase
  camelcase kebabcase wrap wrapWith merge mergeOverwrite mustMerge mustMergeOverwrite deepCopy mustDeepCopy semver
  semverCompare bcrypt htpasswd genPrivateKey derivePassword buildCustomCert genCA genCAWithKey genSelfSignedCert
  genSelfSignedCertWithKey genSignedCert genSignedCertWithKey encryptAES decryptAES sha512sum addf add1f subf divf mulf`;

export const dialects: Record<'argo' | 'flux', Dialect> = {
  argo: {
    functions: new Map([
      ['normalize', 'include "kubeplan.normalize"'],
      ['slugify', 'include "kubeplan.slugifyName"'],
      ['fromYaml', 'include "kubeplan.yamlMap" | fromYaml'],
      ['fromYamlArray', 'include "kubeplan.yamlList" | fromYamlArray'],
    ]),
    absent: new Set(helmOnly.split(/\s+/)),
    hasIntegers: false,
  },
  flux: {
    functions: new Map([
      ['slugify', 'include "kubeplan.slugifyText"'],
      ['toYaml', 'first | toYaml | printf "%s\\n"'],
      ['mustToYaml', 'first | toYaml | printf "%s\\n"'],
    ]),
    absent: new Set(`${helmOnly} ${notInSlimSprig}`.split(/\s+/)),
    hasIntegers: true,
    dataFunction: 'inputs',
  },
};

/** The named templates behind those functions, and behind the checks of field chains in translate.ts. */
export const supportTemplates = String.raw`
{{- define "kubeplan.normalize" -}}
  {{- $name := regexReplaceAll "[^-a-z0-9.]" (lower (last .)) "-" -}}
  {{- trunc 253 $name | trimAll "-." -}}
{{- end -}}

{{- define "kubeplan.slugifyName" -}}
  {{- $size := 50 -}}{{- $atWord := true -}}
  {{- if gt (len .) 1 -}}{{- $size = index . 0 -}}{{- end -}}
  {{- if gt (len .) 2 -}}{{- $atWord = index . 1 -}}{{- end -}}
  {{- include "kubeplan.slug" (list $size $atWord (include "kubeplan.normalize" .)) -}}
{{- end -}}

{{- define "kubeplan.slugifyText" -}}
  {{- $text := regexReplaceAll "[\"'’]" (last .) "" | replace "&" "and" | replace "@" "at" -}}
  {{- $text = regexReplaceAll "[‒–—―]" $text "-" -}}
  {{- if regexMatch "[^[:ascii:]]" $text -}}{{- fail "slugify can be previewed only for ASCII text" -}}{{- end -}}
  {{- include "kubeplan.slug" (list 63 true (lower $text)) -}}
{{- end -}}

{{- define "kubeplan.slug" -}}
  {{- $size := index . 0 -}}{{- $atWord := index . 1 -}}{{- $slug := index . 2 -}}
  {{- if not $atWord -}}{{- $slug = trunc $size $slug -}}{{- end -}}
  {{- $slug = regexReplaceAll "[^a-z0-9_]+" $slug "-" | trimAll "-_" -}}
  {{- if and $atWord (gt $size 0) (gt (len $slug) $size) -}}
    {{- $slug = regexReplaceAll "-[^-]*$" (trunc (int (add1 $size)) $slug) "" | trunc $size -}}
  {{- end -}}
  {{- $slug -}}
{{- end -}}

{{- define "kubeplan.yamlMap" -}}
  {{- $error := get (fromYaml (last .)) "Error" | toString -}}
  {{- if regexMatch "^error (converting YAML|unmarshaling JSON)" $error -}}{{- fail $error -}}{{- end -}}
  {{- last . -}}
{{- end -}}

{{- define "kubeplan.yamlList" -}}
  {{- $error := fromYamlArray (last .) | first | toString -}}
  {{- if regexMatch "^error (converting YAML|unmarshaling JSON)" $error -}}{{- fail $error -}}{{- end -}}
  {{- last . -}}
{{- end -}}

{{- define "kubeplan.missingKey.error" -}}
  {{- $value := first . -}}
  {{- range $key := rest . -}}
    {{- if typeIs "map[string]string" $value -}}{{- $value = fromJson (toJson $value) -}}{{- end -}}
    {{- if not (or (kindIs "map" $value) (kindIs "invalid" $value)) -}}{{- break -}}{{- end -}}
    {{- if not (hasKey $value $key) -}}{{- fail (printf "map has no entry for key %q" $key) -}}{{- end -}}
    {{- $value = get $value $key -}}
  {{- end -}}
{{- end -}}

{{- define "kubeplan.missingKey.default" -}}
  {{- $value := first . -}}
  {{- range $key := initial (rest .) -}}
    {{- if not (and (typeIs "map[string]interface {}" $value) (hasKey $value $key)) -}}{{- break -}}{{- end -}}
    {{- $value = get $value $key -}}
    {{- if kindIs "invalid" $value -}}{{- fail (printf "nil pointer evaluating a field of %q" $key) -}}{{- end -}}
  {{- end -}}
{{- end -}}
`;
