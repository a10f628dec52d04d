// The places in one player to which its views hand the keyboard, when the control that had it goes away.
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

type Place = 'player' | 'next' | 'what-if';

export class Focus {
  readonly #targets = new Map<Place, HTMLElement>();

  target(place: Place): Attachment<HTMLElement> {
    return (element) => {
      this.#targets.set(place, element);
      return () => this.#targets.delete(place);
    };
  }

  /** Catches the focus wherever a view takes away the control that has it. */
  readonly keep: Attachment<HTMLElement> = (root) => {
    let holder: Element | undefined;
    const stop = on(root, 'focusin', ({ target }) => (holder = target as Element));
    const observer = new MutationObserver(() => {
      if (!holder || (holder.isConnected && !holder.closest('[inert]'))) return;
      const isLost = document.activeElement === document.body || holder.matches(':focus');
      holder = undefined;
      if (isLost) this.moveTo(this.#targets.has('next') ? 'next' : 'player');
    });
    observer.observe(root, { childList: true, subtree: true, attributeFilter: ['inert'] });
    return () => {
      stop();
      observer.disconnect();
    };
  };

  moveTo(place: Place, scroll?: ScrollLogicalPosition): void {
    const element = this.#targets.get(place);
    element?.focus({ preventScroll: true });
    if (scroll) element?.scrollIntoView({ block: scroll });
  }
}
