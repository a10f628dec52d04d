// A view in a window of its own. It runs in this page's script, so the two windows share one state and exchange no
// messages. That works from a file too, and for a lesson that has no address.
import { mount, unmount, type Component } from 'svelte';

const SIZE = 'popup,width=1100,height=760';

export class SecondWindow {
  isBlocked = $state(false);
  #open: { window: Window; view: Record<string, unknown> } | undefined;

  get isOpen(): boolean {
    return this.#open?.window.closed === false;
  }

  /** Brings the window to the front if it is open already. */
  open<Props extends Record<string, unknown>>(component: Component<Props>, props: Props): void {
    if (this.isOpen) return this.#open!.window.focus();
    this.close();
    const opened = window.open('', '', SIZE);
    this.isBlocked = !opened;
    if (!opened) return;
    const { head, body, fonts } = opened.document;
    for (const { ownerNode, href } of document.styleSheets)
      Object.assign(head.appendChild(ownerNode!.cloneNode(true)), href && { href });
    const viewport = { name: 'viewport', content: 'width=device-width' };
    head.append(Object.assign(document.createElement('meta'), viewport));
    document.fonts.forEach((face) => fonts.add(face));
    body.className = 'atl';
    this.#open = { window: opened, view: mount(component, { target: body, props }) };
    // Reloaded, it would be empty.
    opened.addEventListener('pagehide', () => this.#open?.window === opened && this.close());
  }

  close(): void {
    const open = this.#open;
    this.#open = undefined;
    this.isBlocked = false;
    if (!open) return;
    void unmount(open.view);
    open.window.close();
  }
}
