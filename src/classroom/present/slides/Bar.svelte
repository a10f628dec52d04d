<!-- Under every slide: where the class is, and the teacher's few buttons. -->
<script lang="ts">
  import type { PageWords } from '../../../page/words.ts';
  import { useSession } from '../../../player/context.ts';
  import Progress from '../../../player/guide/Progress.svelte';
  import Settings from '../../../player/guide/Settings.svelte';
  import Icon from '../../../player/parts/Icon.svelte';
  import Sheet from '../../../player/parts/Sheet.svelte';
  import { setFullScreen } from '../full-screen.ts';
  import { isReachable } from '../reachable.ts';
  import type { Talk } from '../talk.svelte.ts';

  const props: { talk: Talk; words: PageWords; onnotes: () => void; onleave: () => void } = $props();
  const session = useSession();
  const id = $props.id();
  const { talk } = $derived(props);
  const { ui } = $derived(session);
  const words = $derived(props.words.present);
  let fullScreen: Element | null = $state(null);
</script>

<svelte:document bind:fullscreenElement={fullScreen} />

{#snippet item(label: string, act: () => void)}
  <button class="button" popovertarget={id} popovertargetaction="hide" onclick={act}>{label}</button>
{/snippet}

<div class="bar" role="group" aria-label={words.toolbar}>
  <div class="where">
    {#if !['title', 'tool'].includes(talk.deck.slide.kind)}<Progress withReset={false} />{/if}
  </div>
  <button aria-label={ui.back} onclick={() => talk.back()}><Icon name="left" /></button>
  <button aria-label={ui.next} onclick={() => talk.next()}><Icon name="right" /></button>
  <button aria-pressed={talk.timeline} onclick={() => (talk.timeline = !talk.timeline)}>
    {words.timeline}
  </button>
  <button onclick={props.onnotes}>{words.teacher.title}</button>
  {#if document.fullscreenEnabled && !fullScreen}
    <button onclick={() => setFullScreen(true)}>{words.fullScreen}</button>
  {/if}
  <button popovertarget={id}>{words.more}</button>
  <button onclick={props.onleave}>{words.leave}</button>
</div>
<Sheet {id} label={words.more}>
  <div class="more">
    <Settings tight={false} />
    {@render item(session.playing ? ui.pause : ui.play, () => session.togglePlay())}
    {@render item(ui.whatIf, () => session.lab.open())}
    {#if isReachable(location)}{@render item(words.phones, () => (talk.showsCode = true))}{/if}
  </div>
</Sheet>

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: 0.2em;
    height: 2.5em;
    padding-inline: 2em 1.4em;
    border-top: 1px solid var(--line);
    white-space: nowrap;
  }

  .where {
    flex: 1;
    max-width: 30em;
    margin-right: auto;
    padding-right: 1em;
  }

  .bar > button {
    flex: none;
    padding: 0.35em 0.65em;
    border-radius: 0.5em;
    color: var(--muted);
    font-size: var(--small);
  }

  .bar > button:hover {
    background: var(--well);
  }

  .bar > button[aria-pressed='true'] {
    background: var(--ink);
    color: var(--card);
  }

  .more {
    display: grid;
    gap: 0.6em;
  }
</style>
