import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
import{$ as Z,A as R,C as h,D as A,E as g,F as m,G as c,H as f,I as O,J as B,K as T,L as P,M as U,N as M,O as q,P as H,Q as F,R as W,S as D,T as G,U as Y,V as K,W as V,X as J,Y as Q,Z as X,_ as S,aa as I,ba as ee,ca as te,da as re,ea as oe,fa as ne,p as j,y as N,z as x}from"./chunk-GI7BMU5C.js";import{setFlagsFromString as ae}from"node:v8";function Ue(){ae("--heap-growing-percent=80"),process.versions.node.startsWith("20.")&&ae("--interrupt-budget=800000 --max-inlined-bytecode-size-cumulative=200")}function He(){let e=new AbortController,t,r=()=>{t??=performance.now(),performance.now()-t>1e3&&process.exit(130),e.abort()};return process.on("SIGINT",r).on("SIGTERM",r),e.signal}import{createHash as Ae}from"node:crypto";var _=class{constructor(t){this.source=t}source};function n(e,...t){return new _(e.map((r,a)=>r+se(t[a])).join(""))}function se(e){return e===!1||e===void 0?"":e instanceof _?e.source:typeof e=="object"?e.map(se).join(""):N(String(e))}function l(e){return n`${e.map(be)}`}function be(e){if(e.kind==="text")return n`${e.text}`;if(e.kind==="strong")return n`<strong>${e.text}</strong>`;let t=n`<code>${e.text}</code>`;return e.kind==="link"&&x(e.url)?n`<a href="${e.url}">${t}</a>`:t}function b(e){return e.map(t=>n`<li>${l(t)}</li>\n`)}function $(e,t){let r=t.map((a,o)=>o?n`\n${a}`:a);return n`<figure class="snippet">
<figcaption><span>${e}</span><button type="button" aria-live="polite" hidden>Copy</button></figcaption>
<pre tabindex="0"><code>${r}</code></pre>
</figure>`}var C=5,$e=.6;function v(e){return e<C?`tone-${e+1}`:"tone-rest"}function k(e){return`trap-${e+1}`}function u(e,t){return e.reduce((r,a)=>r+t(a),0)}function ie(e){return{before:u(e,t=>t.url_count),after:u(e,t=>t.fix.urls_left)}}function ve(e,t){let r=Math.max(0,e-u(t,s=>s.fix.content_lost)),a=t.slice(C),o={label:m`${f(a.length,"other trap")}`,colour:v(C),...ie(a)};return[{label:m`Real content, as seen in this crawl`,colour:"tone-content",before:e,after:r},...t.slice(0,C).map((s,i)=>({label:T(s),colour:v(i),anchor:k(i),...ie([s])})),...a.length>0?[o]:[]]}function de(e,t){let r=ve(e.content_urls_seen,t),a=u(r,i=>i.before);if(a===0)return;let o=t.some(i=>i.fix.robots.length>0),s=t.some(i=>i.fix.robots.length===0);return n`<section class="card" aria-labelledby="picture">
<h2 id="picture">Where a crawler's requests go</h2>
${le("Now",r,"before",a)}
${o&&le("With the robots.txt rules",r,"after",a)}
<table class="legend">
<thead><tr><th scope="col">URLs open to a crawler</th><th scope="col">Now</th>${o&&n`<th scope="col">With rules</th>`}</tr></thead>
<tbody>
${r.map(i=>we(i,o))}</tbody>
</table>
<p class="note">Real content is what this crawl saw linked, so the site may have more.
${t.length>0&&"A trap's size may be an estimate, and a very large one counts only up to a fixed limit."}
${o&&s&&"A trap with no safe rule stays until the site changes."}</p>
</section>`}function le(e,t,r,a){let o=u(t,p=>p[r]),s=u(t.slice(1),p=>p[r]),i=s>0?`${ye(s,o)} in traps`:"none in traps",d=t.filter(p=>p[r]>0),y=d.map(p=>Math.max($e,100*p[r]/a)),L=100/Math.max(100,u(y,Number)),w=d.map((p,z)=>{let[fe,he]=[u(y.slice(0,z),Number),y[z]??0].map(ge=>(ge*L).toFixed(2));return n`<rect class="${p.colour}" x="${fe}%" width="${he}%" height="100%"/>`});return n`<div class="bar">
<p><strong>${e}</strong><span>${f(o,"URL")}, <b>${i}</b></span></p>
<svg role="img" aria-label="${e}: ${f(o,"URL")}, ${i}" width="100%" height="44">${w}</svg>
</div>`}function ye(e,t){let r=100*e/t;return r<1?"under 1%":r>99&&e<t?"over 99%":`${Math.round(r)}%`}function we({label:e,colour:t,anchor:r,before:a,after:o},s){let i=r?n`<a href="#${r}">${l(e)}</a>`:l(e);return n`<tr><th scope="row"><span class="swatch ${t}"></span>${i}</th><td>${c(a)}</td>${s&&n`<td>${c(o)}</td>`}</tr>\n`}var ke=300,xe=4,Re=2,ce=e=>e.split("/").filter(Boolean);function Te({template:e},t){return t.flatMap((r,a)=>r.templates.some(o=>j(e,o))?n`<a class="mark" href="#${k(a)}"><span class="swatch ${v(a)}"></span>${r.headline}</a>`:[])}function Me(e,t,r){let{template:a,urls_seen:o,pages_read:s,state:i,answer:d}=e,y=t.filter(w=>ce(w.template).length&&w!==e&&a.startsWith(w.template.replace(/\/?$/,"/"))),L=s?Math.max(Re,Math.min(100,100*s/o)):0;return n`<tr><th scope="row" class="level-${Math.min(y.length,xe)}">${l(h(a))}${Te(e,r)}${d&&n`<small>${l(g(d))}</small>`}</th>
<td><svg aria-hidden="true" width="64" height="8"><rect width="100%" height="100%"/><rect class="tone-content" width="${L.toFixed(0)}%" height="100%"/></svg>${c(s)} of ${c(o)}</td>
<td><span class="badge ${i==="checked"?"quiet":"inconclusive"}">${i}</span></td></tr>\n`}function pe(e,t){let r=B(e);if(!r)return;let a=O(e),o=({template:i})=>ce(i).join("\0"),s=a.slice(0,ke).sort((i,d)=>+(o(i)>o(d))-+(o(i)<o(d)));return n`<section class="card" aria-labelledby="routes">
<h2 id="routes">${r}</h2>
<table class="routes">
<thead><tr><th scope="col">Route</th><th scope="col">Pages read, of URLs seen</th><th scope="col">State</th></tr></thead>
<tbody>
${s.map(i=>Me(i,s,t))}</tbody>
</table>
${a.length>s.length&&n`<p class="note">The JSON report lists ${c(a.length-s.length)} more.</p>`}
</section>`}var E=n`
:root {
  color-scheme: light dark;
  --page: #f6f5f2; --card: #fff; --well: #f2f1ed; --line: #dedcd5; --ink: #1d1f23; --soft: #5a5e66; --link: #0b5cad;
  --pass: #17693a; --fail: #b3261e; --inconclusive: #805500;
  --content: #1b7fb8; --t1: #d6452f; --t2: #e8a023; --t3: #8f2d56; --t4: #e589a8; --t5: #8a6238; --rest: #8b8f98;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #121417; --card: #1b1e23; --well: #272b32; --line: #363b44; --ink: #e9eaec; --soft: #a5aab4; --link: #82baf5;
    --pass: #6fd394; --fail: #ff9488; --inconclusive: #eec060;
    --content: #45a6de; --t1: #ec634d; --t2: #f0b545; --t3: #bd5286; --t4: #f2aec5; --t5: #ab8152;
  }
}
.tone-content { --tone: var(--content); } .tone-rest { --tone: var(--rest); }
.tone-1 { --tone: var(--t1); } .tone-2 { --tone: var(--t2); } .tone-3 { --tone: var(--t3); }
.tone-4 { --tone: var(--t4); } .tone-5 { --tone: var(--t5); }
.pass { --state: var(--pass); } .fail { --state: var(--fail); }
.inconclusive { --state: var(--inconclusive); } .quiet { --state: var(--soft); }

* { box-sizing: border-box; }
body {
  margin: 0 auto; padding: clamp(1.25rem, 4vw, 2.5rem) clamp(.75rem, 3vw, 1.5rem); max-width: 60rem;
  background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 1rem/1.5 system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif;
}
h1 { margin: .75rem 0 .5rem; font-size: clamp(1.45rem, 4.5vw, 2rem); line-height: 1.2; letter-spacing: -.015em; }
h2 { margin: 2rem 0 .75rem; font-size: 1.2rem; line-height: 1.3; }
h3 { margin: 0; font-size: 1.1rem; line-height: 1.4; }
h4 { margin: 1.5rem 0 .5rem; color: var(--soft); font-size: .75rem; letter-spacing: .07em; text-transform: uppercase; }
p, ul, ol { margin: .5rem 0; }
ul, ol { padding-left: 1.4rem; }
li + li { margin-top: .35rem; }
a { color: var(--link); text-underline-offset: .2em; }
code, .type { font-family: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace; }
code { padding: .1em .35em; border-radius: .3rem; background: var(--well); font-size: .875em; unicode-bidi: isolate; }
a > code:only-child { padding: 0; background: none; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }

header { margin-bottom: 1.5rem; }
header code { background: none; padding: 0; }
.site, .facts { display: flex; flex-wrap: wrap; align-items: center; gap: .25rem .75rem; color: var(--soft); }
.reason { font-size: 1.1rem; }
.note, footer { color: var(--soft); font-size: .875rem; }
footer { margin-top: 2rem; }
.badge {
  padding: .1rem .6rem; border: 1px solid; border-radius: 1rem; color: var(--state);
  font-size: .75rem; font-weight: 700; letter-spacing: .05em; text-transform: uppercase;
}
header .badge { padding: .2rem .8rem; border: 0; background: var(--state); color: var(--page); font-size: .85rem; }
.card {
  margin: .75rem 0; padding: clamp(1rem, 3vw, 1.5rem);
  border: 1px solid var(--line); border-radius: .75rem; background: var(--card);
}
.card > h2 { margin-top: 0; }
.card > :last-child { margin-bottom: 0; }
.aside { margin: .5rem 0; padding-block: .75rem; }
.warnings { border-color: var(--inconclusive); }

.bar p { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; margin: 1rem 0 .35rem; }
.bar span { color: var(--soft); }
.bar b, .facts b { color: var(--ink); }
.bar svg { display: block; border-radius: .4rem; background: var(--well); }
.bar rect { fill: var(--tone); stroke: var(--card); stroke-width: 1.5; }
.swatch { position: absolute; top: .75rem; left: 0; width: .8rem; height: .8rem; border-radius: .2rem; background: var(--tone); }
table { width: 100%; margin: .75rem 0; border-collapse: collapse; font-size: .925rem; }
th, td { padding: .45rem 0; border-bottom: 1px solid var(--line); vertical-align: baseline; }
th { font-weight: 400; text-align: left; }
thead th { color: var(--soft); font-size: .8rem; }
td, thead th + th { width: 1%; padding-left: clamp(.75rem, 4vw, 2.5rem); text-align: right; white-space: nowrap; }
td { font-variant-numeric: tabular-nums; }
.legend { margin-top: 1.25rem; }
.legend tbody th { position: relative; padding-left: 1.4rem; }
.legend a { color: inherit; text-decoration: none; }
.legend a:hover { text-decoration: underline; }
.legend a > code:only-child { padding: .1em .35em; background: var(--well); }

.routes .level-1 { padding-left: 1rem; } .routes .level-2 { padding-left: 2rem; }
.routes .level-3 { padding-left: 3rem; } .routes .level-4 { padding-left: 4rem; }
.routes small { display: block; margin-top: .2rem; color: var(--soft); }
.routes td:nth-child(2), .routes thead th:nth-child(2) { text-align: left; }
.routes svg { margin-right: .6rem; border-radius: .25rem; }
.routes rect { fill: var(--tone, var(--line)); }
.routes .mark { position: relative; display: block; margin-top: .2rem; padding-left: 1.2rem; color: inherit; font-size: .85rem; }
.routes .swatch { top: .25rem; }
@media (max-width: 36rem) {
  .routes svg { display: none; }
  .routes thead th:nth-child(2) { white-space: normal; }
  .routes tbody th[class] { padding-left: 0; }
}

summary { cursor: pointer; }
.trap { box-shadow: inset 4px 0 var(--tone); }
.trap > summary { position: relative; display: block; padding-right: 1.75rem; }
.trap > summary::-webkit-details-marker { display: none; }
.trap > summary::after {
  content: ""; position: absolute; top: .4rem; right: .25rem; width: .55rem; height: .55rem;
  border: solid var(--soft); border-width: 0 2px 2px 0; rotate: 45deg;
}
.trap[open] > summary::after { top: .65rem; rotate: 225deg; }
.trap details { margin-top: .75rem; padding-top: .75rem; border-top: 1px solid var(--line); }
.trap details > summary { color: var(--soft); font-size: .925rem; }
.facts { margin-top: .5rem; font-size: .925rem; }
.type { font-size: .75rem; }
.keys { margin: .75rem 0 0; color: var(--soft); font-size: .925rem; }
.keys code { color: var(--ink); }
.advice::first-letter { text-transform: uppercase; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr)); gap: 0 2rem; }
.trail { padding: 0; list-style: none; }
.trail li { position: relative; margin: 0; padding: 0 0 .6rem 1.5rem; }
.trail li::before {
  content: ""; position: absolute; top: .8rem; bottom: -.8rem; left: calc(.375rem - 1px); border-left: 2px solid var(--line);
}
.trail li::after {
  content: ""; position: absolute; top: .42rem; left: 0; width: .75rem; height: .75rem; border-radius: 50%; background: var(--content);
}
.trail .end { padding-bottom: 0; }
.trail .end::before { content: none; }
.trail .end::after { background: var(--tone); }
.trail small { display: block; color: var(--soft); font-size: .85rem; }

.snippet { margin: .75rem 0; border: 1px solid var(--line); border-radius: .5rem; background: var(--well); }
.snippet figcaption {
  display: flex; align-items: center; justify-content: space-between; gap: 1rem; padding: .35rem .35rem .35rem .9rem;
  border-bottom: 1px solid var(--line); color: var(--soft); font-size: .8rem;
}
.snippet pre { margin: 0; padding: .75rem .9rem; max-height: 26rem; overflow: auto; }
.snippet code { padding: 0; background: none; }
button {
  min-width: 4.75rem; padding: .4rem .8rem; border: 1px solid var(--line); border-radius: .35rem;
  background: var(--card); color: var(--ink); font: inherit; font-weight: 600; cursor: pointer;
}
button:hover { border-color: var(--soft); }
@media print { button { display: none; } .snippet pre { max-height: none; white-space: pre-wrap; } }
`;function me(e,t,r){let a=new Set(S(t));return e.map((o,s)=>{let i=o.severity==="info"?"for information":o.change;return n`<details class="card trap ${v(s)}" id="${k(s)}"${a.has(o)&&n` open`}>
<summary><h3>${l(T(o))}</h3>
<span class="facts"><span class="badge ${a.has(o)?"fail":"quiet"}">${i}</span>
<span><b>${c(o.waste_score)}</b> wasted URLs</span> <span class="type">${o.type}</span></span></summary>
${o.param_keys.length>0&&n`<p class="keys">Parameters: ${o.param_keys.map(d=>n`<code>${d}</code> `)}</p>`}
${[q(o),U(o,r)].map(d=>d&&n`<p>${l(d)}</p>`)}
<div class="columns">
<div><h4>How a crawler gets there</h4>${Se(o)}</div>
<div><h4>Evidence</h4><ul>${b([...o.evidence.map(g),m`${H(o)}`])}</ul></div>
</div>
${_e(o,t)}
${Ce(o)}
${G(o,t)&&!Z(r)&&Le(o,r)}
</details>\n`})}function Se({path_from_start:e,example_url:t}){let r=e.map(({url:a,text:o},s)=>n`<li>${l(A(a))}<small>${s===0&&"start here and "}${l(P(o))}</small></li>\n`);return n`<ol class="trail">
${r}<li class="end">${l(A(t))}<small>one of the trap's URLs</small></li>
</ol>`}function _e(e,t){let r=n`<ol>${b(D(e))}</ol>`;if(e.fix.robots.length===0)return n`<h4>Fix</h4><p class="advice">${W}</p>${r}`;let{file:a,lines:o}=M(t,e.fix.robots);return n`<h4>Fix</h4><p class="advice">${l(F(e,t))}</p>
${$(a,o)}
<h4>Step by step</h4>${r}`}function Ce(e){if(e.groups.length===0)return;let t=e.groups.map(({signature:r,url_count:a,depth_range:[o,s]})=>{let i=o===s?o:`${o}\u2013${s}`;return n`<tr><th scope="row">${l(h(r))}</th><td>${c(a)}</td><td>${i}</td></tr>\n`});return n`<details><summary>The URLs that we saw, by shape</summary>
<table><thead><tr><th scope="col">Shape</th><th scope="col">URLs</th><th scope="col">Depth</th></tr></thead>
<tbody>${t}</tbody></table></details>`}function Le(e,t){return n`<details><summary>${Y}</summary>
<p>${l(K(e,t))}</p>
${$("Baseline entry",R(e.baseline_entry).split(`
`))}</details>`}var ue=n`
for (const button of document.querySelectorAll(".snippet button")) {
  const code = button.closest(".snippet").querySelector("code");
  button.hidden = false;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(code.textContent + "\\n");
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(code);
      button.textContent = "Selected";
    }
    setTimeout(() => { button.textContent = "Copy"; }, 2000);
  });
}
for (const link of document.querySelectorAll(".legend a, .routes a")) {
  link.addEventListener("click", () => { document.querySelector(link.hash).open = true; });
}
`;function Ie(){let e=({source:t})=>`'sha256-${Ae("sha256").update(t).digest("base64")}'`;return`default-src 'none'; img-src data:; style-src ${e(E)}; script-src ${e(ue)}; base-uri 'none'; form-action 'none'`}function kt(e,t){let r=S(e),a=[...new Set([...r,...e.traps])],o=t.runUrl&&x(t.runUrl)&&n` · <a href="${t.runUrl}">run</a>`,s=re(e,t);return n`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${Ie()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta name="robots" content="noindex, nofollow">
<title>${I(e,t)}</title>
<link rel="icon" href="data:,">
<style>${E}</style>
</head>
<body>
${Ee(e,t)}
<main>
${ze(e)}
${!e.error&&de(e,a)}
${a.length>0&&n`<h2>${f(a.length,"trap")}</h2>\n${me(a,e,t)}`}
${oe(e,a)&&je(e)}
${Ne(e,t)}
${pe(e,a)}
${Be([...te(e),Oe(e)].filter(({items:i})=>i.length>0))}
</main>
<footer>crawl-trap-gate${s.length>0&&n` · ${l(s)}`}${o}</footer>
<script>${ue}</script>
</body>
</html>
`.source}function Ee(e,t){let{verdict:r}=e.gate,a=[{kind:"link",text:e.start_url,url:e.start_url}];return n`<header>
<p class="site"><span class="badge ${r}">${r}</span> ${l(a)}</p>
<h1>${I(e,t)}</h1>
${ee(e).map(o=>n`<p class="reason">${l(o)}</p>\n`)}
${e.traps.length>0&&n`<p class="note">${V}</p>`}
</header>`}function ze(e){if(e.warnings.length!==0)return n`<section class="card warnings"><h2>Warnings</h2><ul>${b(e.warnings.map(g))}</ul></section>`}function je(e){let{file:t,lines:r}=M(e,e.fix.robots);return n`<section class="card"><h2>${J}</h2>
<p>${l(Q(e))}</p>
${$(t,r)}</section>`}function Ne(e,t){let r=ne(e,t);if(r)return n`<details class="card aside"><summary>${X}</summary>
<p>${l(r.advice)}</p>
${$("Baseline",R(r.file).split(`
`))}</details>`}function Oe(e){return{title:"Reasons for not following links",items:Object.entries(e.skipped_links).map(([r,{count:a,examples:o}])=>{let s=o[0]?m`, such as ${h(o[0])}`:[];return m`${r.replaceAll("_"," ")}: ${f(a,"link")}${s}`})}}function Be(e){if(e.length===0)return;let t=e.map(({title:r,items:a})=>n`<details class="card aside"><summary>${r} (${c(a.length)})</summary><ul>${b(a)}</ul></details>\n`);return n`<h2>Also seen</h2>\n${t}`}export{Ue as a,He as b,kt as c};
