import { createRequire as __createRequire } from 'node:module';const require = __createRequire(import.meta.url);
function n(r){return new TextDecoder().decode(r)}function i(r,e){return r<e?-1:r>e?1:0}function o(r,e,t=`${e}s`){return`${r} ${r===1?e:t}`}export{n as a,i as b,o as c};
