// It is written into the page as text, so it must hold no double quote, ampersand or less-than sign.
export const STYLE = `
:root { color-scheme: light dark; --page: #f4f5f9; --card: #fff; --ink: #1c2033; --soft: #5b6178; --rule: #dfe2ec;
  --cell: #eceef5; --alarm: #c4282f; --caution: #8a5a00; --link: #2f4fd0; --heat: #f0521f }
@media (prefers-color-scheme: dark) {
  :root { --page: #12141d; --card: #1c1f2c; --ink: #e9ebf4; --soft: #a0a6bd; --rule: #32374b; --cell: #2b2f42;
    --alarm: #ff7b7f; --caution: #f0b84d; --link: #93a9ff }
}
* { box-sizing: border-box }
body { max-width: 1240px; margin: 0 auto; padding: 24px clamp(10px, 3vw, 28px); background: var(--page);
  color: var(--ink); font: 15px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums }
h1, h3, p, figure, dd { margin: 0; overflow-wrap: anywhere }
h1 { font-size: 28px }
h2 { margin: 28px 0 10px; font-size: 18px }
h3 { font-size: 17px }
p, dd, small, figcaption, thead, .number, .chart { color: var(--soft) }
.overview, article { min-width: 0; padding: clamp(12px, 2vw, 18px); border: 1px solid var(--rule); border-radius: 12px;
  background: var(--card); break-inside: avoid }
.overview { margin-top: 18px }
.overview h2 { margin: 0 }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 520px), 1fr)); gap: 14px }
.spiked { border-color: var(--alarm) }
article:target { outline: 2px solid var(--ink) }
mark { display: inline-block; padding: 1px 8px; border-radius: 9px; background: var(--alarm); color: var(--card); font-size: 12px; vertical-align: 2px }
a.game { display: inline-block; margin-right: 14px; padding-block: 3px; color: var(--link) }
h3 .game { float: right; margin: 0 0 0 10px; font-size: 14px }
.scale { display: flex; align-items: center; justify-content: center; gap: 5px; font-size: 11px; white-space: nowrap }
.scale i { flex: 0 1 48px; height: 7px; border-radius: 4px; background: linear-gradient(to right, var(--cell), var(--heat)) }
.file { font: 12px/1.6 ui-monospace, monospace }
.finding { margin-top: 8px; font-size: 13px }
.error b { color: var(--alarm) }
.warning b { color: var(--caution) }

.bot0 { --bot: #4263eb } .bot1 { --bot: #e08a00 } .bot2 { --bot: #12a37f } .bot3 { --bot: #b350d6 }
.bot4 { --bot: #1aa5c9 } .bot5 { --bot: #8a9a1b } .bot6 { --bot: #a9754f } .bot7 { --bot: #858ca3 }
.players { --bot: var(--ink) } .before { --bot: #858ca3 } .target { --bot: #2fb36b }
.alarm { color: var(--alarm) }
.keys, .spikes { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 14px; font-size: 13px }
.key { white-space: nowrap }
.key::before { content: ''; box-sizing: border-box; display: inline-block; width: 10px; height: 10px; margin-right: 6px; border-radius: 50%;
  background: var(--bot) }
.key.target::before { border-radius: 2px; opacity: .45 }
.spike-key::before, .chart .spike { border: 2px solid var(--alarm); border-radius: 50%; background: none }
.spikes { gap: 6px }
.spikes a { padding: 2px 9px; border: 1px solid var(--rule); border-radius: 12px; color: var(--alarm); text-decoration: none }

.chart { position: relative; height: 122px; margin: 6px 8px 22px 34px; font-size: 11px }
.overview .chart { height: clamp(190px, 26vw, 300px); margin-block: 18px 34px }
.chart svg { display: block; width: 100%; height: 100%; overflow: visible }
.chart path { fill: none; stroke: var(--bot); stroke-linecap: round; stroke-linejoin: round; vector-effect: non-scaling-stroke }
.chart .rules { stroke: var(--rule) }
.chart .line { stroke-width: 2 }
.overview .series:not(.bot0, .players, .target) { opacity: .6 }
.overview .series:not(.bot0) .line { stroke-width: 1.25 }
.chart .dots { stroke-width: 7 }
.chart .range { fill: var(--bot); opacity: .16; stroke: none }
.chart .target .range { opacity: .25 }
.chart .players .line, .chart .before .line { stroke-dasharray: 5 4 }
.chart > span { position: absolute; white-space: nowrap }
.x { translate: -50% 125% }
.y { padding-right: 5px; translate: -100% 50% }
.limit { height: 100%; border-left: 1px dashed var(--ink) }
.chart .spike { width: 16px; height: 16px; translate: -50% 50% }
nav { position: absolute; inset: 0; display: flex }
nav a { flex: 1 }
nav a:hover { background: #8883 }

.figures { display: flex; flex-wrap: wrap; gap: 12px; margin: 12px 0 6px }
figure { flex: 1 1 130px; min-width: 0 }
.curve { flex: 1.35 1 170px }
figcaption { margin-top: 3px; font-size: 12px; text-align: center }
.board { overflow: visible; display: block; width: 100%; height: 150px }
.board text { fill: #14161f; font: 700 4.4px system-ui, sans-serif; text-anchor: middle; dominant-baseline: central }
.cell { fill: var(--cell) }
.jelly { fill: #f0549c; opacity: .45 }
.heat { fill: var(--heat) }
.leftovers { --heat: #9b3fe0 }
.paint { fill: #19b9a5; opacity: .45 }
.blocker { fill: #d0a16a; stroke: #8c5e2b; stroke-width: .8 }
.blocker.loose { stroke-linejoin: round; stroke: #e3b98a; fill: #e3b98a; stroke-width: 2.5 }
.blocker.solid { fill: #8d93a5; stroke: #8d93a5 }
.blocker.spreads { stroke: #3f7d2c; stroke-dasharray: 1.2 .8 }
.blocker.spreads:not(.solid) { fill: #8fbf5a }
.blocker.stops { fill: #b9cbe0; stroke: #6f8db3 }
.blocker.acts { fill: #eeb0cf; stroke: #b04a80 }
.blocker.endless { stroke: #5b49b5; stroke-width: 1.4 }
.cover { fill: none; stroke: var(--ink); stroke-width: .9 }
.cover.thin { fill: #bfe9ff; fill-opacity: .4; stroke: #2f9fdc }
.cover.coat { stroke: #c2569a; stroke-dasharray: .1 1.5; stroke-width: 1.2; stroke-linecap: round }
.cover.hides { fill: #9aa0b4; fill-opacity: .7; stroke: #9aa0b4; stroke-dasharray: 1 1 }
.blocker.tinted, .cover.tinted { stroke: var(--tint); stroke-width: 1.4 }
.edge { fill: none; stroke: #d2452f; stroke-width: 1.6; stroke-dasharray: 2 .67 }
.edge.stops { stroke: #3d6fb5 }
.wall { fill: none; stroke: var(--ink); stroke-width: 1.5; stroke-linecap: round }
.belt { fill: none; stroke: #f0521f; stroke-width: .9; stroke-linecap: round; stroke-linejoin: round }
.belt.jump { stroke-width: .5; stroke-dasharray: .5 1.2 }
.source { fill: var(--ink) }
.exit { fill: #c5e04a; stroke: #4c5c0c; stroke-width: .4 }
.portal { stroke: #7a3fe0; stroke-width: 4.4; stroke-linecap: round }
.board .portal-number { fill: #fff; font-size: 3.2px }
.board .long { font-size: 3px; letter-spacing: -.2px }
.board .layers { fill: var(--ink); font-size: 3px; paint-order: stroke; stroke: var(--card); stroke-width: 1 }
.board .count { font-size: 4px; stroke-width: 1.4 }
.board-key { margin-bottom: 6px; font-size: 12px; line-height: 2.2 }
.board-key span { display: inline-block; margin-right: 12px; overflow-wrap: anywhere }
.board-key .board { display: inline-block; width: 18px; height: 18px; margin-right: 6px; vertical-align: middle }
.piece { stroke: var(--tint); stroke-width: 7.2; stroke-linecap: round }
.random { --tint: #9aa0b4; stroke-width: 3 }
.red { --tint: #f76a6f } .blue { --tint: #62a0fa } .green { --tint: #4fc97f } .yellow { --tint: #f5d23f }
.purple { --tint: #b88af5 } .orange { --tint: #fb9d43 } .white { --tint: #fff } .cyan { --tint: #4fd8e0 }
.special { --tint: #ffb3e6 } .dealt { --tint: #c3c8d8 } .ingredient { --tint: #c5e04a; stroke-width: 9.5 }

table { width: 100%; border-collapse: collapse; font-size: 14px }
th, td { padding: 5px 0 0 8px; font-weight: 400; text-align: right }
td { white-space: nowrap }
thead th { padding-bottom: 4px; font-size: 12px; vertical-align: bottom }
th:first-child, .remarks { padding-left: 0; text-align: left }
tbody { border-top: 1px solid var(--rule) }
.remarks { padding: 0 0 5px 16px; color: var(--soft); font-size: 12px; white-space: normal; overflow-wrap: anywhere }
.remarks span { display: inline-block; margin-right: 14px }
@media (max-width: 520px) { td small { display: block; line-height: 1 } tbody tr { vertical-align: baseline } }
dl { display: grid; grid-template-columns: auto 1fr; gap: 4px 14px; margin: 0; font-size: 13px }
`;
