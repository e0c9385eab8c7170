import { createRequire as __createRequire } from 'node:module';const require = __createRequire(import.meta.url);
import{c as n}from"./chunk-NEWGTEEG.js";var a="\r\x1B[K";function f(t=!1){let{stderr:o}=process,l=Date.now(),e=!1;function s(){e&&o.write(a),e=!1}function i(r){s(),o.write(`${n(r)}
`)}function c(r){t&&i(`${String(Date.now()-l).padStart(6)} ms  ${r}`)}return{clear:s,debug:c,warn:r=>i(`warning: ${r}`),progress(r){if(t||!o.isTTY||process.env.TERM==="dumb")return c(r);let u=n(r).replaceAll(`
`," ");o.write(`${a}${u.slice(0,(o.columns||80)-2)}\u2026`),e=!0}}}function d(){return!!process.stdout.isTTY&&!process.env.NO_COLOR&&process.env.TERM!=="dumb"}export{f as a,d as b};
