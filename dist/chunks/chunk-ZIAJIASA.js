import { createRequire as __createRequire } from 'node:module';const require = __createRequire(import.meta.url);
import{a as n}from"./chunk-EM6VIIZT.js";function a(e){let[r=0,o=0]=/^(\d+)\/(\d+)$/.exec(e)?.slice(1).map(Number)??[];if(r>=1&&r<=o)return{index:r,count:o};throw new n(`"${e}" is not a shard`,{remedy:"Write I/N with I from 1 to N, such as 2/4."})}export{a};
