import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
import{a}from"./chunk-YQGXUWBP.js";import"./chunk-X3FQJDF7.js";export{a as serveShop};
