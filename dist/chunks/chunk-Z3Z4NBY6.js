import { createRequire as __createRequire } from 'node:module';const require = __createRequire(import.meta.url);
import{createHash as r}from"node:crypto";function i(n){return r("sha256").update(n).digest("hex")}function s(...n){return i(JSON.stringify(n,(e,t)=>typeof t=="bigint"?`${t}n`:t))}export{i as a,s as b};
