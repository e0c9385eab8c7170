import { createRequire as __createRequire } from 'node:module';const require = __createRequire(import.meta.url);
function n(e,u,a){return e.has(u)||e.set(u,a()),e.get(u)}function l(e){let u;return()=>(u??={value:e()}).value}function o(e,u){let a=new Map;for(let t of e)n(a,u(t),()=>[]).push(t);return a}export{n as a,l as b,o as c};
