<!-- A lesson in front of a class: the whole screen, light, high in contrast, and driven by a clicker. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { handleKey } from '../../player/keys.ts';
  import { WHOLE } from '../../player/layout.ts';
  import Text from '../../player/parts/Text.svelte';
  import Player from '../../player/Player.svelte';
  import { wordOption } from '../../player/prompts.ts';
  import type { Session } from '../../player/session.svelte.ts';
  import { observe } from '../../run/observe.ts';
  import { pastOf } from '../../run/run.ts';
  import { addressOf } from '../../page/address.ts';
  import Dialog from '../../page/Dialog.svelte';
  import type { PageWords } from '../../page/words.ts';
  import QrCode from './QrCode.svelte';
  import { isReachable } from './reachable.ts';
  import { Slides } from './slides.svelte.ts';

  const props: { session: Session; words: PageWords; onleave: () => void } = $props();
  const session = untrack(() => props.session);
  const words = $derived(props.words.present);
  const slides = new Slides(session);
  let showsCode = $state(false);

  // A prediction that the teacher tried beforehand must hold for the class all the same.
  session.forgetAnswers();
  $effect.pre(() => {
    session.arrange(slides.layout);
    return () => session.arrange(WHOLE);
  });

  const hint = $derived.by(() => {
    const { run, cursor, narrator, predicting } = session;
    const ask = run.beats.find(({ at }) => at === cursor)?.beat.ask;
    if (predicting || !ask) return [predicting ? words.holding : words.keys];
    return words.answer.parts({
      answer: wordOption(narrator, ask, observe(pastOf(run, cursor), ask.about), cursor),
    });
  });

  function onkeydowncapture(event: KeyboardEvent): void {
    if (showsCode || event.altKey || event.ctrlKey || event.metaKey) return;
    // A button that is held down must not run through a prediction.
    const swallowed = event.repeat && (session.predicting || slides.blank);
    if (swallowed || slides.press(event.key)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.key === 'Escape') props.onleave();
  }
</script>

<svelte:window {onkeydowncapture} onkeydown={(event: KeyboardEvent) => handleKey(session, event)} />
<svelte:document onfullscreenchange={() => document.fullscreenElement ?? props.onleave()} />

<div class="atl presenter">
  <div class="slide" inert={slides.blank}><Player {session} /></div>
  <div class="bar" role="group" aria-label={words.toolbar} inert={slides.blank}>
    <p><Text of={hint} /></p>
    <button
      class="button"
      aria-pressed={slides.timeline}
      onclick={() => (slides.timeline = !slides.timeline)}
    >
      {words.timeline}
    </button>
    {#if isReachable(location)}<button class="button" onclick={() => (showsCode = true)}>
        {words.phones}
      </button>{/if}
    <button class="button" onclick={props.onleave}>{words.leave}</button>
  </div>
  {#if showsCode}
    <Dialog title={words.phones} close={props.words.site.close} onclose={() => (showsCode = false)}>
      <QrCode
        text={new URL(addressOf(session.link), location.href).href}
        label={words.phones}
        tooLong={words.tooLong}
      />
    </Dialog>
  {/if}
  {#if slides.blank}<button class="blank" aria-label={words.blank} onclick={() => (slides.blank = false)}
    ></button>{/if}
</div>

<style>
  .presenter {
    --atl-font-size: max(14px, min(1.65vw, 2.4vh));
    --bar: 2.8em;
    position: fixed;
    inset: 0;
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    background: #fff;
    color-scheme: light;
  }

  /* A projector washes out greys, thin lines and small type. */
  .presenter,
  .presenter :global(.atl) {
    --floor: max(13px, 0.86 * var(--atl-font-size));
    --ink: #000;
    --muted: #272c36;
    --line: #8c92a0;
    --rule: #454b58;
    --well: #eceae3;
  }

  .slide {
    --frame-height: calc(100dvh - var(--bar));
    --frame-border: 0 0 1px;
    --frame-radius: 0;
    overflow: auto;
  }

  .bar {
    display: flex;
    align-items: center;
    gap: 0.5em;
    height: var(--bar);
    padding-inline: 1.5em;
  }

  p {
    flex: 1;
    font-weight: 600;
  }

  .bar .button {
    flex: none;
    padding-block: 0.2em;
  }

  .bar [aria-pressed='true'] {
    background: var(--ink);
    color: var(--card);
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
