const nameOf = (control: Element): string | null => control.getAttribute('aria-label') ?? control.textContent;

/**
 * Drops the rest of a double tap whose button has gone or has changed its name. The second tap would otherwise press
 * whatever came in its place, such as Cancel after Solve, or the next level's Start.
 */
export function ignoreStrayTaps(): void {
  let first: { control: Element; name: string | null } | null = null;

  function guard(event: MouseEvent): void {
    if (event.detail < 2) {
      const control = event.target instanceof Element ? event.target.closest('button, a') : null;
      first = control && { control, name: nameOf(control) };
    } else if (first && (first.control.getClientRects().length === 0 || nameOf(first.control) !== first.name)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  // The press too, since it would select a word.
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, guard, { capture: true });
}
