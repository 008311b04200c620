import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
import{a as b}from"./chunk-ZLY2YRXO.js";import{b as g,c as y}from"./chunk-ZOZQYKB2.js";import{ba as f,ha as u,ia as d,la as w,n as l,na as h}from"./chunk-JW4TIKHU.js";import"./chunk-JPXSM3BD.js";import"./chunk-O3PZX5BA.js";import"./chunk-X3FQJDF7.js";import{mkdtemp as v,rm as x}from"node:fs/promises";import{tmpdir as P}from"node:os";import{join as O}from"node:path";var a={baseline:{path:".github/crawl-traps.json",exists:!0}};async function T(r,s){let o=await v(O(P(),"crawl-trap-gate-demo-")),t=await b({filters:r});try{let e=O(o,"crawl-traps.json");await u(e,{version:1,traps:[],decoys:[]});let n=l({start_url:t.origin,delay_ms:0,wait_seconds:0,baseline:e});return(await d(n,{onProgress:s})).report}finally{await t.close(),await x(o,{recursive:!0,force:!0})}}async function z(){let{stdout:r,env:s}=process,o=g(r,s),t=i=>r.write(`${w(i,["bold"],o.colour)}

`),e=async(i,j)=>{t(i);let m=process.stderr.isTTY?y(process.stderr,s):void 0,c=await T(j,m?.onProgress).finally(()=>m?.done());return r.write(`${h(c,a,o).join(`
`)}

`),c},n=await e("1. A small shop, served on this machine, as it is on the main branch",!1),p=await e("2. A pull request adds filters for brand, color, size and material",!0);return n.error||p.error?2:(t("3. The comment that the pull request gets"),r.write(`${f(p,a)}
`),r.write(`To check a site of your own: crawl-trap-gate https://your-preview.example
`),0)}export{z as runDemo};
