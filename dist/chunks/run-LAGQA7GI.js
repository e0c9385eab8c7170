"use strict";const importMeta = { get url() { return require("node:url").pathToFileURL(__filename).href; } };
var g=Object.defineProperty;var Y=Object.getOwnPropertyDescriptor;var C=Object.getOwnPropertyNames;var I=Object.prototype.hasOwnProperty;var N=(e,r)=>{for(var s in r)g(e,s,{get:r[s],enumerable:!0})},K=(e,r,s,a)=>{if(r&&typeof r=="object"||typeof r=="function")for(let i of C(r))!I.call(e,i)&&i!==s&&g(e,i,{get:()=>r[i],enumerable:!(a=Y(r,i))||a.enumerable});return e};var W=e=>K(g({},"__esModule",{value:!0}),e);var R={};N(R,{goTemplates:()=>z});module.exports=W(R);var p=require("./chunk-D3NGJBDI.js"),P=require("./chunk-MNBGTIRP.js"),q=require("./chunk-IBWPVNII.js"),D=require("./chunk-NMBQSQAD.js"),G=require("./chunk-V77APIJS.js"),d=require("./chunk-YWRIKE2H.js"),B=require("./chunk-EMBIDUMY.js"),w=`include tpl required lookup getHostByName toToml mustToToml fromToml toYamlPretty mustToYaml fromYaml
  fromYamlArray fromJsonArray`,j=`date date_in_zone date_modify now htmlDate htmlDateInZone dateInZone dateModify randAlphaNum
  randAlpha randAscii randNumeric randBytes uuidv4 abbrev abbrevboth initials untitle nospace swapcase shuffle snakecase
  camelcase kebabcase wrap wrapWith merge mergeOverwrite mustMerge mustMergeOverwrite deepCopy mustDeepCopy semver
  semverCompare bcrypt htpasswd genPrivateKey derivePassword buildCustomCert genCA genCAWithKey genSelfSignedCert
  genSelfSignedCertWithKey genSignedCert genSignedCertWithKey encryptAES decryptAES sha512sum addf add1f subf divf mulf`,T={argo:{functions:new Map([["normalize",'include "kubeplan.normalize"'],["slugify",'include "kubeplan.slugifyName"'],["fromYaml",'include "kubeplan.yamlMap" | fromYaml'],["fromYamlArray",'include "kubeplan.yamlList" | fromYamlArray']]),absent:new Set(w.split(/\s+/)),hasIntegers:!1},flux:{functions:new Map([["slugify",'include "kubeplan.slugifyText"'],["toYaml",'first | toYaml | printf "%s\\n"'],["mustToYaml",'first | toYaml | printf "%s\\n"']]),absent:new Set(`${w} ${j}`.split(/\s+/)),hasIntegers:!0,dataFunction:"inputs"}},_=String.raw`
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
`,$=String.raw`[\p{L}\p{N}_]`,y=new RegExp([String.raw`\/\*[^]*?\*\/`,String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\x60[^\x60]*\x60`,String.raw`[-+]?\.?\d(?:[eEpP][-+]|[\w.])*`,String.raw`(?:\.${$}+)+|\$${$}*|${$}+|:=|\s+|[^]`].join("|"),"uy"),E=/^(if|else|range|with|:=|=|\|)$/,A=e=>/^\s/.test(e),h=(e="")=>/^\.[\p{L}_]/u.test(e);function J(e,r){let[s,a]=r.delimiters,i="";for(let n=0;n<e.length;){let l=e.indexOf(s,n);if(i+=e.slice(n,l<0?void 0:l).replace(/\{(?=\{|$)/g,'{{"{"}}'),l<0)break;let t=[];for(n=l+s.length;!e.startsWith(a,n);n=y.lastIndex){y.lastIndex=n;let o=y.exec(e)?.[0];if(o===void 0)throw b("unclosed action");t.push(o)}n+=a.length,i+=`{{${new L(t,r).pipeline()}}}`}return i}var L=class{constructor(e,r){this.tokens=e,this.translation=r}tokens;translation;next=0;pipeline(e=!1){let{dialect:r,prefix:s}=this.translation,a="",i="|",n="",l=!1;for(let t;(t=this.tokens[this.next++])!==void 0&&!(e&&t===")");){if(A(t)){a+=t;continue}let o=r.functions.get(t);if(t==="|"||t==="-")a+=n+t,n="",l||=t==="|";else if(o)a+="list",n=` | ${o} `;else{if(r.absent.has(t))throw b(`function "${t}" not defined`);/^(define|template|block)$/.test(i)?a+=t.slice(0,1)+s+t.slice(1):a+=this.operand(t,E.test(i),l)}t!=="-"&&(i=t)}return a+n}operand(e,r,s){let{dialect:a,data:i,missingKey:n}=this.translation,l=e===a.dataFunction?i:e;if(e==="("&&(l=`(${this.pipeline(!0)})`,this.next>this.tokens.length))throw b("unclosed left paren");h(e)&&(l="");let t=h(e)?e:h(this.tokens[this.next])?this.tokens[this.next++]:void 0;if(t===void 0)return l;let o=t.slice(1).split("."),m=this.tokens.slice(this.next,this.next+2).find(u=>!A(u))??"|";return r&&(s||!/^[|)-]$/.test(m))||n==="zero"||n==="default"&&o.length===1?l+t:`(or (${`include "kubeplan.missingKey.${n}" (list ($kubeplan := ${l||"."}) "${o.join('" "')}")`}) ${o.reduce((u,f)=>`(${u}).${f}`,"$kubeplan")})`}};function S(e,r){if(e==null)return"nil";if(typeof e=="number"||typeof e=="bigint")return`(${r.hasIntegers&&/^-?\d+$/.test(String(e))&&Math.abs(Number(e))<9223372036854776e3?"int64":"float64"} "${e}")`;if(typeof e!="object")return JSON.stringify(e).replaceAll("\uFEFF","\\ufeff");if(Array.isArray(e)&&e.length===0)return'(fromJsonArray "[]")';let s=Array.isArray(e)?e:Object.entries(e).filter(([,a])=>a!==void 0).flat();return`(${Array.isArray(e)?"list":"dict"} ${s.map(a=>S(a,r)).join(" ")})`}function b(e){return new d.a(`the Go template cannot be parsed: ${e}`,{code:"template-failed",remedy:"Correct the template."})}async function z({programs:e,runner:r},s){let{jobs:a,delimiters:i=["{{","}}"],missingKey:n="default"}=s;if(a.length===0)return[];let l=T[s.dialect??"argo"],t=new Map([["Chart.yaml",(0,d.Pb)("{apiVersion: v2, name: jobs, version: 1.0.0}")],["templates/_support",(0,d.Pb)(_)]]),o=new Map,m=a.map(({template:u,data:f},c)=>{let k=S(f,l),v=l.dataFunction&&/\b(define|block)\s+["`]/.test(u)?k:"$";return`- "{{ include "jobs/${(0,d.o)(o,v+u,()=>{let x=`templates/_${c}`,M={dialect:l,delimiters:i,missingKey:n,prefix:`${c}/`,data:v};return t.set(x,(0,d.Pb)(`{{""}}${J(u,M)}`)),x})}" ${k} | b64enc }}"`});return t.set("templates/results",(0,d.Pb)(["results:",...m].join(`
`))),[...(await r.output({title:"Go templates",program:await e.get("helm"),args:["."],layout:t,cacheable:!1,explain:u=>Promise.resolve(O(u,s))})).matchAll(/^- "(.*)"$/gm)].map(([,u=""])=>(0,p.c)(u))}function O(e,{jobs:r,holdsSecrets:s}){let a=e.slice(Math.max(0,e.search(/^Error: /m))).replace(/Use --debug flag[^]*/,"").trimEnd(),i=a.replace(/^[^]*(?:>:\s|error at \(.*?\): |error calling (?:fail|include):\s)/,"").trim(),[,n,l]=[...a.matchAll(/templates\/_(\d+):(\d+)/g)].at(-1)??[],t=r[n?Number(n):Number(/templates\/results:(\d+)/.exec(a)?.[1])-2],o=l?t?.template.split(`
`)[Number(l)-1]?.trim():t?.template.match(/^.*$/)?.[0],m=new p.Ae;for(let{data:c}of r)(0,p.wc)(m,c,!0);let u=/^(map has no entry for key|nil pointer|can't evaluate field|wrong type for|function ")/.test(i),f=s&&!u?"the message may quote secret values":(0,p.vc)(m.scrub(i));return new d.a(`the Go template${o?` \`${o.slice(0,120)}\``:""} failed: ${f}`,{code:"template-failed",remedy:"Correct the template or its parameters."})}0&&(module.exports={goTemplates});
