import { LegalCaptures } from '../captures/legal-captures.js';
import type { Route } from '../captures/route.js';

/** Ranks only the routes that are allowed. One that is not still keeps its shorter parts unfinished. */
export class AllowedCaptures extends LegalCaptures {
  isAllowed!: (route: Route) => boolean;

  override landed(route: Route, isFinished: boolean): void {
    super.landed(route, isFinished && this.leadOf(route) >= 0 && this.isAllowed(route));
  }
}
