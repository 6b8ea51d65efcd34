import { Html } from './html.js';

export const STYLE = new Html(`
:root { color-scheme: light dark; --ink: #1c2330; --faint: #5c6675; --line: #dde1e8; --page: #f5f6f8; --card: #fff;
  --good: #17794a; --bad: #c4302b; --warn: #b26a00; --main: #2f6fdb; --other: #7aa5ec; --mixed: #8a56c9; }
@media (prefers-color-scheme: dark) { :root { --ink: #e4e8ef; --faint: #9aa4b4; --line: #333b49; --page: #14181f;
  --card: #1d232d; --good: #4cc38a; --bad: #ff6b66; --warn: #e9a23b; --main: #5b93f0; --other: #3563b0; } }
body { margin: 0 auto; max-width: 1040px; padding: 24px 16px; font: 15px/1.45 system-ui, sans-serif;
  color: var(--ink); background: var(--page); overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 24px; }
h2 { margin: 0 0 10px; font-size: 17px; }
p { margin: 6px 0; white-space: pre-wrap; }
section, .figures div { background: var(--card); border: 1px solid var(--line); border-radius: 8px; padding: 14px 18px; }
section { margin-top: 14px; overflow-x: auto; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 10px; margin: 16px 0 0; }
dd { margin: 0; font-size: 19px; font-weight: 600; }
dt, th, .faint { color: var(--faint); font-size: 13px; font-weight: 400; }
.good { color: var(--good); }
.bad, .error { color: var(--bad); }
.warning { color: var(--warn); }
table { border-collapse: collapse; width: 100%; }
th, td { padding: 6px 16px 6px 0; text-align: left; vertical-align: baseline; border-bottom: 1px solid var(--line); }
tbody tr:last-child td { border: 0; }
th, .number, .word { white-space: nowrap; }
.number { text-align: right; font-variant-numeric: tabular-nums; width: 1%; }
code { display: block; font-size: 13px; color: var(--faint); white-space: pre-wrap; }
svg { display: block; width: 100%; min-width: 640px; }
svg text { fill: var(--faint); font-size: 12px; }
.grid { stroke: var(--line); }
.resume { stroke: var(--warn); stroke-dasharray: 4 3; }
.area { fill: var(--main); fill-opacity: .18; stroke: var(--main); stroke-width: 1.5; stroke-linejoin: round; }
.spot { fill: transparent; }
.spot:hover { fill: var(--main); fill-opacity: .2; }
.try { fill: var(--main); }
.try:nth-of-type(even) { fill: var(--other); }
rect.try.failed { fill: var(--bad); }
rect.try.again { fill: var(--warn); }
.stages { display: flex; height: 14px; margin: 10px 0 6px; border-radius: 4px; overflow: hidden; }
.key { margin-right: 16px; white-space: nowrap; }
.key i { display: inline-block; width: 10px; height: 10px; margin-right: 5px; border-radius: 2px; }
.is-source, .is-first { background: var(--main); }
.is-target { background: var(--good); }
.is-transformers { background: var(--mixed); }
.is-limit, .is-again { background: var(--warn); }
.is-failed { background: var(--bad); }
`);
