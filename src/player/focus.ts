// The places in one player to which its views hand the keyboard, when the control that had it goes away.
import type { Attachment } from 'svelte/attachments';

type Place = 'player' | 'next' | 'what-if' | 'recap';

export class Focus {
  readonly #targets = new Map<Place, HTMLElement>();

  target(place: Place): Attachment<HTMLElement> {
    return (element) => {
      this.#targets.set(place, element);
      return () => this.#targets.delete(place);
    };
  }

  moveTo(place: Place, scroll?: ScrollLogicalPosition): void {
    const element = this.#targets.get(place);
    element?.focus({ preventScroll: true });
    if (scroll) element?.scrollIntoView({ block: scroll });
  }
}
