import { type Way, WAYS } from './navigation.js';

/** A mouse's notch is more than this; a touchpad's many small movements add up to it. */
const STEP_PIXELS = 40;

/** Steps through a game by the wheel. At either end of the game, the page scrolls as usual. */
export class WheelInput {
  private pixels = 0;

  constructor(
    private readonly surface: HTMLElement,
    private readonly actions: { mayGo(way: Way): boolean; go(way: Way): void },
  ) {}

  /** While it is off nothing listens, so that scrolling never waits for a script. */
  turn(isOn: boolean): void {
    if (isOn) this.surface.addEventListener('wheel', this, { passive: false });
    else this.surface.removeEventListener('wheel', this);
  }

  handleEvent(event: WheelEvent): void {
    const { deltaMode, deltaX, deltaY, ctrlKey: isZoom } = event;
    const way = deltaY > 0 ? WAYS.next : WAYS.previous;
    if (isZoom || Math.abs(deltaY) <= Math.abs(deltaX) || !this.actions.mayGo(way)) return;
    event.preventDefault();
    this.pixels = deltaY + (this.pixels * deltaY > 0 ? this.pixels : 0);
    if (deltaMode === event.DOM_DELTA_PIXEL && Math.abs(this.pixels) < STEP_PIXELS) return;
    this.pixels = 0;
    this.actions.go(way);
  }
}
