#pragma once

namespace axiomat {

/// The review report's style sheet. An element's class "accepted", "rejected", "unsure" or "open" sets its tone.
constexpr auto reportStyle = R"(
:root { color-scheme: light; --page: #f3f4f6; --card: #fff; --text: #1f2430; --soft: #5d6573; --line: #dfe2e8;
  --yes: #1b7f4b; --no: #c0392f; --maybe: #9a6400; --later: #6b7688; --axiom: #0a5ea8; --restriction: #a000a0;
  --logic: #007a7a }
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --page: #1f2125; --card: #2b2e33; --text: #e4e6ea; --soft: #a3aab6; --line: #41454d;
    --yes: #5cc489; --no: #f2837b; --maybe: #e5b454; --later: #9ca3af; --axiom: #7db1f5; --restriction: #e583e5;
    --logic: #3fd0d0 } }
.accepted { --tone: var(--yes) } .rejected { --tone: var(--no) } .unsure { --tone: var(--maybe) }
.open { --tone: var(--later) }
* { box-sizing: border-box; -webkit-print-color-adjust: exact; print-color-adjust: exact }
body { max-width: 60rem; margin: 0 auto; padding: 3rem 1.5rem; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, "Segoe UI", "Noto Sans", sans-serif; overflow-wrap: anywhere }
h1, h2, h3, h4, p, ul, blockquote { margin: 0 }
h1 { font-size: 2.2rem; line-height: 1.2; letter-spacing: -.02em; margin: .2rem 0 .4rem }
h2 { font-size: 1.4rem; margin: 2.8rem 0 .9rem; color: var(--tone, var(--text)); break-after: avoid }
h3, .kicker, thead th { font-size: .76rem; font-weight: 600; letter-spacing: .07em; text-transform: uppercase;
  color: var(--soft) }
h3 { margin: 1.5rem 0 .6rem; break-after: avoid }
h4 { font-size: 1.06rem; font-weight: 600 }
h2 small { font-size: 1em; font-weight: 400; color: var(--soft); margin-left: .3em }
.soft, footer, article li { color: var(--soft) }
nav { display: flex; gap: .8rem; margin: 1.8rem 0 .8rem }
nav a, article, .panel { background: var(--card); border: 1px solid var(--line); border-radius: 10px }
nav a { flex: 1; padding: .8rem 1.1rem; color: var(--soft); text-decoration: none }
nav b { display: block; font-size: 2rem; line-height: 1.2; color: var(--tone) }
.panel { padding: .6rem 1.1rem }
table { width: 100%; border-collapse: collapse }
th, td { padding: .5rem 0 .5rem 1rem; text-align: left; vertical-align: top }
th:first-child, td:first-child { padding-left: 0 }
tbody tr { border-top: 1px solid var(--line); break-inside: avoid }
tbody th, thead th, .number { white-space: nowrap }
tbody th { font-weight: 600 }
thead th { color: var(--tone, var(--soft)) }
.number { text-align: right; font-variant-numeric: tabular-nums }
.bar { width: 40%; vertical-align: middle }
svg { display: block; width: 100%; height: 16px; border-radius: 3px }
rect { fill: var(--tone); stroke: var(--card); stroke-width: 1px }
rect.open { opacity: .35 }
article { margin: .6rem 0; padding: .85rem 1.1rem; border-left: 4px solid var(--tone); break-inside: avoid }
@media screen { article { content-visibility: auto; contain-intrinsic-size: auto 11rem } }
article header { display: flex; justify-content: space-between; align-items: baseline; gap: 1.5rem }
article header span { white-space: nowrap; font-size: .85rem; color: var(--soft) }
article header b { color: var(--text) }
code { display: block; font: .86rem/1.55 ui-monospace, "DejaVu Sans Mono", Consolas, monospace; padding-left: 2ch;
  text-indent: -2ch }
.axioms { margin-top: .45rem; padding: .35rem .65rem; border-radius: 6px; background: var(--page) }
code b { font-weight: 600; color: var(--axiom) } code .r { color: var(--restriction) } code .l { color: var(--logic) }
ul { margin-top: .5rem; padding-left: 1.1rem; font-size: .9rem }
blockquote { margin-top: .6rem; padding-left: .8rem; border-left: 2px solid var(--tone); font-style: italic;
  white-space: pre-wrap; unicode-bidi: plaintext }
footer { margin-top: .6rem; font-size: .82rem }
article footer { display: flex; justify-content: space-between; gap: 1rem }
body > footer { margin-top: 2.5rem; text-align: center }
td code, td .soft { font-size: .82rem }
@media (max-width: 40rem) { nav { flex-wrap: wrap } nav a { min-width: 40% } .panel { overflow-x: auto } }
@page { margin: 16mm }
@media print { html { font-size: 13px } body { max-width: none; padding: 0; background: none; font-size: .95rem } }
)";

} // namespace axiomat
