import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
import{$ as Q,B as y,C as S,D as w,E as d,F as p,G as u,H as k,I as E,J as z,K as j,L as P,M as B,N,O as U,P as O,Q as H,R as q,S as F,T as D,U as G,V as x,W,X as C,Y,Z as K,_ as J,aa as V,x as I,y as $,z as v}from"./chunk-JW4TIKHU.js";import{setFlagsFromString as ce}from"node:v8";function Ce(){ce("--heap-growing-percent=80")}function Le(){let e=new AbortController,t,r=()=>{t??=performance.now(),performance.now()-t>1e3&&process.exit(130),e.abort()};return process.on("SIGINT",r).on("SIGTERM",r),e.signal}import{createHash as ve}from"node:crypto";var R=class{constructor(t){this.source=t}source};function n(e,...t){return new R(e.map((r,a)=>r+X(t[a])).join(""))}function X(e){return e===!1||e===void 0?"":e instanceof R?e.source:typeof e=="object"?e.map(X).join(""):I(String(e))}function l(e){return n`${e.map(de)}`}function de(e){if(e.kind==="text")return n`${e.text}`;if(e.kind==="strong")return n`<strong>${e.text}</strong>`;let t=n`<code>${e.text}</code>`;return e.kind==="link"&&$(e.url)?n`<a href="${e.url}">${t}</a>`:t}function f(e){return e.map(t=>n`<li>${l(t)}</li>\n`)}function h(e,t){let r=t.map((a,o)=>o?n`\n${a}`:a);return n`<figure class="snippet">
<figcaption><span>${e}</span><button type="button" aria-live="polite" hidden>Copy</button></figcaption>
<pre tabindex="0"><code>${r}</code></pre>
</figure>`}var T=5,pe=.6;function M(e){return e<T?`tone-${e+1}`:"tone-rest"}function _(e){return`trap-${e+1}`}function m(e,t){return e.reduce((r,a)=>r+t(a),0)}function Z(e){return{before:m(e,t=>t.url_count),after:m(e,t=>t.fix.urls_left)}}function me(e,t){let r=Math.max(0,e-m(t,i=>i.fix.content_lost)),a=t.slice(T),o={label:d`${u(a.length,"other trap")}`,colour:M(T),...Z(a)};return[{label:d`Real content, as seen in this crawl`,colour:"tone-content",before:e,after:r},...t.slice(0,T).map((i,s)=>({label:k(i),colour:M(s),anchor:_(s),...Z([i])})),...a.length>0?[o]:[]]}function te(e,t){let r=me(e.content_urls_seen,t),a=m(r,s=>s.before);if(a===0)return;let o=t.some(s=>s.fix.robots.length>0),i=t.some(s=>s.fix.robots.length===0);return n`<section class="card" aria-labelledby="picture">
<h2 id="picture">Where a crawler's requests go</h2>
${ee("Now",r,"before",a)}
${o&&ee("With the robots.txt rules",r,"after",a)}
<table class="legend">
<thead><tr><th scope="col">URLs open to a crawler</th><th scope="col">Now</th>${o&&n`<th scope="col">With rules</th>`}</tr></thead>
<tbody>
${r.map(s=>fe(s,o))}</tbody>
</table>
<p class="note">Real content is what this crawl saw linked, so the site may have more.
${t.length>0&&"A trap's size may be an estimate, and a very large one counts only up to a fixed limit."}
${o&&i&&"A trap with no safe rule stays until the site changes."}</p>
</section>`}function ee(e,t,r,a){let o=m(t,c=>c[r]),i=m(t.slice(1),c=>c[r]),s=i>0?`${ue(i,o)} in traps`:"none in traps",b=t.filter(c=>c[r]>0),g=b.map(c=>Math.max(pe,100*c[r]/a)),oe=100/Math.max(100,m(g,Number)),ae=b.map((c,A)=>{let[ie,se]=[m(g.slice(0,A),Number),g[A]??0].map(le=>(le*oe).toFixed(2));return n`<rect class="${c.colour}" x="${ie}%" width="${se}%" height="100%"/>`});return n`<div class="bar">
<p><strong>${e}</strong><span>${u(o,"URL")}, <b>${s}</b></span></p>
<svg role="img" aria-label="${e}: ${u(o,"URL")}, ${s}" width="100%" height="44">${ae}</svg>
</div>`}function ue(e,t){let r=100*e/t;return r<1?"under 1%":r>99&&e<t?"over 99%":`${Math.round(r)}%`}function fe({label:e,colour:t,anchor:r,before:a,after:o},i){let s=r?n`<a href="#${r}">${l(e)}</a>`:l(e);return n`<tr><th scope="row"><span class="swatch ${t}"></span>${s}</th><td>${p(a)}</td>${i&&n`<td>${p(o)}</td>`}</tr>\n`}var L=n`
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
`;function re(e,t,r){let a=new Set(x(t));return e.map((o,i)=>{let s=z(o),b=o.severity==="info"?"for information":o.change;return n`<details class="card trap ${M(i)}" id="${_(i)}"${a.has(o)&&n` open`}>
<summary><h3>${l(k(o))}</h3>
<span class="facts"><span class="badge ${a.has(o)?"fail":"quiet"}">${b}</span>
<span><b>${p(o.waste_score)}</b> wasted URLs</span> <span class="type">${o.type}</span></span></summary>
${o.param_keys.length>0&&n`<p class="keys">Parameters: ${o.param_keys.map(g=>n`<code>${g}</code> `)}</p>`}
${s&&n`<p>${l(s)}</p>`}
<div class="columns">
<div><h4>How a crawler gets there</h4>${he(o)}</div>
<div><h4>Evidence</h4><ul>${f([...o.evidence.map(w),d`${j(o)}`])}</ul></div>
</div>
${ge(o,t)}
${be(o)}
${U(o,t)&&!W(r)&&$e(o,r)}
</details>\n`})}function he({path_from_start:e,example_url:t}){let r=e.map(({url:a,text:o},i)=>n`<li>${l(S(a))}<small>${i===0&&"start here and "}${l(E(o))}</small></li>\n`);return n`<ol class="trail">
${r}<li class="end">${l(S(t))}<small>one of the trap's URLs</small></li>
</ol>`}function ge(e,t){let r=n`<ol>${f(N(e))}</ol>`;return e.fix.robots.length===0?n`<h4>Fix</h4><p class="advice">${B}</p>${r}`:n`<h4>Fix</h4><p class="advice">${l(P(e,t))}</p>
${h("robots.txt",e.fix.robots)}
<h4>Step by step</h4>${r}`}function be(e){if(e.groups.length===0)return;let t=e.groups.map(({signature:r,url_count:a,depth_range:[o,i]})=>{let s=o===i?o:`${o}\u2013${i}`;return n`<tr><th scope="row">${l(y(r))}</th><td>${p(a)}</td><td>${s}</td></tr>\n`});return n`<details><summary>The URLs that we saw, by shape</summary>
<table><thead><tr><th scope="col">Shape</th><th scope="col">URLs</th><th scope="col">Depth</th></tr></thead>
<tbody>${t}</tbody></table></details>`}function $e(e,t){return n`<details><summary>${O}</summary>
<p>${l(H(e,t))}</p>
${h("Baseline entry",v(e.baseline_entry).split(`
`))}</details>`}var ne=n`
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
for (const link of document.querySelectorAll(".legend a")) {
  link.addEventListener("click", () => { document.querySelector(link.hash).open = true; });
}
`;function ye(){let e=({source:t})=>`'sha256-${ve("sha256").update(t).digest("base64")}'`;return`default-src 'none'; img-src data:; style-src ${e(L)}; script-src ${e(ne)}; base-uri 'none'; form-action 'none'`}function rt(e,t){let r=x(e),a=[...new Set([...r,...e.traps])],o=t.runUrl&&$(t.runUrl)&&n` · <a href="${t.runUrl}">run</a>`,i=J(e,t);return n`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${ye()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta name="robots" content="noindex, nofollow">
<title>${C(e,t)}</title>
<link rel="icon" href="data:,">
<style>${L}</style>
</head>
<body>
${we(e,t)}
<main>
${ke(e)}
${!e.error&&te(e,a)}
${a.length>0&&n`<h2>${u(a.length,"trap")}</h2>\n${re(a,e,t)}`}
${Q(e,a)&&xe(e)}
${Re(e,t)}
${Me([...K(e),Te(e)].filter(({items:s})=>s.length>0))}
</main>
<footer>crawl-trap-gate${i.length>0&&n` · ${l(i)}`}${o}</footer>
<script>${ne}</script>
</body>
</html>
`.source}function we(e,t){let{verdict:r}=e.gate,a=[{kind:"link",text:e.start_url,url:e.start_url}];return n`<header>
<p class="site"><span class="badge ${r}">${r}</span> ${l(a)}</p>
<h1>${C(e,t)}</h1>
${Y(e).map(o=>n`<p class="reason">${l(o)}</p>\n`)}
${e.traps.length>0&&n`<p class="note">${q}</p>`}
</header>`}function ke(e){if(e.warnings.length!==0)return n`<section class="card warnings"><h2>Warnings</h2><ul>${f(e.warnings.map(w))}</ul></section>`}function xe(e){let{fix:t}=e;return n`<section class="card"><h2>${F}</h2>
<p>${l(D(e))}</p>
${h("robots.txt",t.robots)}</section>`}function Re(e,t){let r=V(e,t);if(r)return n`<details class="card aside"><summary>${G}</summary>
<p>${l(r.advice)}</p>
${h("Baseline",v(r.file).split(`
`))}</details>`}function Te(e){return{title:"Reasons for not following links",items:Object.entries(e.skipped_links).map(([r,{count:a,examples:o}])=>{let i=o[0]?d`, such as ${y(o[0])}`:[];return d`${r.replaceAll("_"," ")}: ${u(a,"link")}${i}`})}}function Me(e){if(e.length===0)return;let t=e.map(({title:r,items:a})=>n`<details class="card aside"><summary>${r} (${p(a.length)})</summary><ul>${f(a)}</ul></details>\n`);return n`<h2>Also seen</h2>\n${t}`}export{Ce as a,Le as b,rt as c};
