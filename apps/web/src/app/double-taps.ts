/** Two presses as close as this, in time and in pixels, are one double tap. */
const DOUBLE_MS = 500;
const DOUBLE_REACH = 24;

const CONTROLS = 'button, a';
const GESTURE = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'] as const;

const nameOf = (control: Element): string | null => control.getAttribute('aria-label') ?? control.textContent;
const around = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

interface Tap {
  readonly click: MouseEvent;
  readonly control: Element;
  readonly name: string | null;
  readonly dialog: Element | null;
}

/** Whether the first tap has changed what lies under the second. */
const hasMovedOn = ({ control, name, dialog }: Tap, event: Event): boolean =>
  control.getClientRects().length === 0 || nameOf(control) !== name || around(event, 'dialog') !== dialog;

function isSecondTap({ click }: Tap, event: MouseEvent): boolean {
  if (event.type !== 'pointerdown') return event.detail > 1;
  // A mouse's clicks are counted by the system. But a board acts on the pointer's events, which carry no count.
  if ((event as PointerEvent).pointerType === 'mouse' && around(event, CONTROLS)) return false;
  const distance = Math.hypot(event.clientX - click.clientX, event.clientY - click.clientY);
  return event.timeStamp - click.timeStamp < DOUBLE_MS && distance < DOUBLE_REACH;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Drops the rest of a double tap whose button has gone, has changed its name, or has opened or closed a dialog. The
 * second tap would otherwise press whatever came in its place: Cancel after Solve, or a cell beneath the dialog.
 * A held key likewise presses only once.
 */
export function ignoreStrayTaps(): void {
  let first: Tap | null = null;
  let isStray = false;

  function guard(event: MouseEvent): void {
    const isClick = event.type === 'click';
    // A key or a screen reader clicks with no pointer.
    if (event.type === 'pointerdown' || (isClick && event.detail === 0)) isStray = false;
    const begins = event.type.endsWith('down');
    if (begins && first && isSecondTap(first, event) && hasMovedOn(first, event)) isStray = true;
    if (isStray) drop(event);
    else if (isClick) {
      const control = event.detail > 0 ? around(event, CONTROLS) : null;
      first = control && { click: event, control, name: nameOf(control), dialog: around(event, 'dialog') };
    }
  }

  function guardKey(event: KeyboardEvent): void {
    const presses = event.key === 'Enter' || event.key === ' ';
    if (event.repeat && presses && around(event, `${CONTROLS}, [role=gridcell]`)) drop(event);
  }

  for (const type of GESTURE) addEventListener(type, guard, { capture: true });
  addEventListener('keydown', guardKey, { capture: true });
}
