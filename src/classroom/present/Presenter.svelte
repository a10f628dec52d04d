<!-- A lesson in front of a class: the whole screen, light, high in contrast, and driven by a clicker. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { addressOf } from '../../page/address.ts';
  import Dialog from '../../page/Dialog.svelte';
  import type { PageWords } from '../../page/words.ts';
  import type { Session } from '../../player/session.svelte.ts';
  import QrCode from './QrCode.svelte';
  import Screen from './slides/Screen.svelte';
  import { Talk } from './talk.svelte.ts';
  import { SecondWindow } from './teacher/second-window.svelte.ts';
  import TeacherWindow from './teacher/TeacherWindow.svelte';

  const { session, words, onleave }: { session: Session; words: PageWords; onleave: () => void } = $props();
  const talk = new Talk(() => session);
  const second = new SecondWindow();
  onDestroy(() => second.close());

  function onnotes(): void {
    second.open(TeacherWindow, {
      talk,
      get words() {
        return words;
      },
    });
  }

  /** A menu, a dialog or a box takes Escape first. With two windows a class is under way, and only the button ends it. */
  function onkeydown(event: KeyboardEvent): void {
    const isTaken = talk.hasMenu || (event.target as Element).closest('dialog, input');
    if (event.key !== 'Escape') talk.onKey(event);
    else if (!isTaken && !second.isOpen) onleave();
  }
</script>

<svelte:window onkeydowncapture={talk.onClicker} {onkeydown} onpagehide={() => second.close()} />

<div
  class={['atl', 'presenter', talk.deck.slide.kind === 'tool' && 'working']}
  onbeforetogglecapture={talk.onToggle}
>
  <div class="screen" inert={talk.blank}>
    {#key talk.deck}<Screen {talk} {words} {onnotes} {onleave} />{/key}
  </div>
  {#if second.isBlocked}
    <Dialog title={words.present.teacher.title} close={words.site.close} onclose={() => second.close()}>
      <p>{words.present.teacher.blocked}</p>
    </Dialog>
  {/if}
  {#if talk.showsCode}
    <Dialog title={words.present.phones} close={words.site.close} onclose={() => (talk.showsCode = false)}>
      <QrCode
        text={new URL(addressOf(session.link), location.href).href}
        label={words.present.phones}
        tooLong={words.present.tooLong}
      />
    </Dialog>
  {/if}
  {#if talk.blank}
    <button class="blank" aria-label={words.present.blank} onclick={() => talk.toggleBlank()}></button>
  {/if}
</div>

<style>
  /* Any screen is at least 62 em wide and 44 em high. At 1920×1080, the smallest type is 22 px. */
  .presenter {
    --atl-font-size: max(14px, min(1.61vw, 2.27vh));
    position: fixed;
    inset: 0;
    background: #fff;
    color-scheme: light;
  }

  /* A tool stands beside the scene, which takes more width. */
  .working {
    --atl-font-size: max(14px, min(1.5vw, 2.27vh));
  }

  /* A projector washes out greys, thin lines and small type. */
  .presenter,
  .presenter :global(.atl) {
    --floor: max(13px, 0.9 * var(--atl-font-size));
    --ink: #000;
    --muted: #272c36;
    --line: #8c92a0;
    --rule: #454b58;
    --well: #eceae3;
  }

  .screen {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    height: 100%;
  }

  .blank {
    position: fixed;
    z-index: 9;
    inset: 0;
    width: 100%;
    background: #000;
    cursor: none;
  }
</style>
