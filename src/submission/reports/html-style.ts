/** The style sheet of the report. */
export const STYLE = `
body { margin: 0; color: #1c2330; background: #fff; font: 15px/1.45 system-ui, sans-serif; }
main { max-width: 80rem; margin: auto; padding: 1rem; }
a { color: #1a5bbd; }
h2, p, .requirements td:last-child { overflow-wrap: anywhere; }
h2 { margin: 0; }
h2 small, figcaption { color: #586174; font-weight: normal; }
section { margin-top: 2.5rem; padding-top: 1rem; border-top: 2px solid #1c2330; }
header { display: flex; gap: 1rem; justify-content: space-between; align-items: baseline; margin-bottom: .5rem; }
header a { white-space: nowrap; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .3rem .5rem; border-bottom: 1px solid #dde1e8; text-align: left; vertical-align: baseline; }
.wide, pre { overflow-x: auto; }
.groups { font-size: 14px; }
.groups thead th { white-space: nowrap; }
.requirements th { width: 28%; font-weight: 600; }
.requirements td:first-child { width: 5rem; }
.met, .missing, .unknown { padding: .1rem .45rem; border-radius: .3rem; }
.met { color: #14592c; background: #dff3e4; }
.missing { color: #8f1414; background: #fde1df; font-weight: 600; }
.unknown, .warning { color: #664600; background: #fdf0cd; }
li { margin-bottom: .7rem; }
li p { margin: 0; }
summary { cursor: pointer; word-break: break-all; }
pre { margin: .3rem 0; padding: .5rem; background: #f4f5f8; font-size: 13px; }
figure { margin: 0; }
svg { max-width: 100%; height: auto; }
@media screen and (max-width: 40rem) {
  .requirements tr { display: grid; grid-template-columns: auto 1fr; border-bottom: 1px solid #dde1e8; }
  .requirements tr > * { width: auto; border: 0; }
  .requirements td:last-child { grid-column: span 2; }
  ol { padding-left: 1.7rem; }
  svg { max-width: none; }
}
@media print { section { break-before: page; border: 0; } header a { display: none; } }
`;
