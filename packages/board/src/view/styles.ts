// The root's own rules weigh nothing, so that any rule of the page outranks them.
export const STYLES = `
:where(.gemfall) {
  position: relative; display: grid; place-content: center; width: 100%; height: 100%; max-height: 100svh;
  aspect-ratio: var(--wide) / var(--tall); container-type: size; overflow: clip; direction: ltr;
}
.gemfall * { box-sizing: border-box; }
.gemfall-fit {
  --cell: min(100cqw / var(--wide), 100cqh / var(--tall), var(--gemfall-max-cell, 100cqw));
  width: calc(var(--cell) * var(--columns));
}
.gemfall-board { position: relative; height: calc(var(--cell) * var(--rows)); margin-top: calc(var(--cell) * var(--headroom)); }
.gemfall-board > svg { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; }
.gemfall-board > canvas {
  position: absolute; top: calc(var(--cell) * -1); left: calc(var(--cell) / -2); max-width: none;
  width: calc(100% + var(--cell)); height: calc(100% + var(--cell) * 1.5); pointer-events: none;
}
.gemfall [role=grid] {
  position: absolute; inset: 0; display: grid; cursor: pointer; touch-action: none;
  user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent;
}
.gemfall [role=row] { display: grid; grid-auto-flow: column; }
.gemfall [role=gridcell] { border-radius: 18%; }
.gemfall [role=gridcell]:focus-visible { outline: 3px dashed #7fe3ff; outline-offset: -2px; }
.gemfall [data-urgent] { box-shadow: inset 0 0 0 2px #ff4d4d, 0 0 12px #ff2040; animation: gemfall-pulse .6s infinite alternate; }
.gemfall[data-picking] [role=grid] { cursor: crosshair; }
.gemfall[data-picking] [role=gridcell]:not([data-hole]) { box-shadow: inset 0 0 0 1.5px var(--gemfall-hint, #ffc933); }
.gemfall[data-picking] [role=gridcell]:not([data-hole]):hover { background: #ffc93350; }
.gemfall [role=gridcell][aria-selected=true] { background: #ffffff24; box-shadow: inset 0 0 0 3px #fff, 0 0 14px #ffffffa0; animation: none; }
.gemfall-queues { display: grid; grid-auto-columns: 1fr; grid-auto-flow: column; margin-bottom: calc(var(--cell) * .2); }
.gemfall-queues > div {
  display: flex; flex-direction: column-reverse; height: calc(var(--cell) * (.52 * var(--queue) + .06));
  margin: 0 18%; padding: 0 calc(var(--cell) * .06); border-radius: calc(var(--cell) * .2) calc(var(--cell) * .2) 0 0;
  background: var(--gemfall-queue, #3b2c86a8);
}
.gemfall-queues span { aspect-ratio: 1; background: center / contain no-repeat; }
.gemfall-hint {
  --tint: var(--gemfall-hint, #ffc933);
  position: absolute; top: calc(var(--cell) * (var(--row) + .5)); left: calc(var(--cell) * (var(--column) + .5));
  translate: -50% -50%; display: grid; place-items: center; width: calc(var(--cell) * 2); height: var(--cell);
  border: 3px solid var(--tint); border-radius: calc(var(--cell) * .24);
  box-shadow: 0 0 16px var(--tint), inset 0 0 12px #ffc93390; pointer-events: none;
}
.gemfall-hint svg { width: calc(var(--cell) * .4); padding: calc(var(--cell) * .05); border-radius: 50%; background: var(--tint); }
.gemfall-hint[data-tap] { width: calc(var(--cell) * 1.12); height: calc(var(--cell) * 1.12); border-radius: 50%; animation: gemfall-tap .5s infinite alternate; }
.gemfall-unseen { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
.gemfall[data-still] * { animation: none !important; }
@keyframes gemfall-pulse { to { opacity: .15; } }
@keyframes gemfall-tap { to { scale: .88; } }`;
