import { createRequire as __createRequire } from 'node:module';const require = __createRequire(import.meta.url);
var e={fileBytes:67108864,renderBytes:134217728,downloadBytes:268435456,aliasedNodes:1e5,yamlDepth:200,treeDepth:32,units:2e4,processBytes:4294967296,renderSeconds:120};export{e as a};
