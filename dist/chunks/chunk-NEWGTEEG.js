import { createRequire as __createRequire } from 'node:module';const require = __createRequire(import.meta.url);
var t=/(?![\n\t])[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;function e(n){return n.replace(t,r=>r==="\r"?"\\r":`\\u{${r.codePointAt(0)?.toString(16)}}`)}function i(n){return e(n.replace(/(?:\r?\n|\t)[\t ]*/g," "))}function l(n){return e(n.replaceAll(`\r
`,`
`)).replace(/^[^\S\n]*(?=::(?![\d/]))/gm,"$&\\").replaceAll("##[","##\\[")}function o(n,r){return n.length<=r?n:`${n.slice(0,r-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}export{e as a,i as b,l as c,o as d};
