<!-- What to say and ask at this slide, and the whole of the lesson's notes under it. -->
<script lang="ts">
  import type { Prose as Node } from '../../../lesson/markdown.ts';
  import { addressFrom, loadProse } from '../../../page/prose.ts';
  import type { PageWords } from '../../../page/words.ts';
  import Prose from '../../../player/parts/Prose.svelte';
  import type { Deck } from '../deck/deck.svelte.ts';
  import { cuesAt, overviewOf } from './cues.ts';

  const { deck, words }: { deck: Deck; words: PageWords } = $props();
  const { content } = $derived(deck.session);
  const { teacher } = $derived(words.present);

  /** A link to a place moves the slides, and not this window. */
  function onclick(event: MouseEvent): void {
    const place = (event.target as Element).closest('a[href^="#"]')?.getAttribute('href');
    if (!place) return;
    event.preventDefault();
    location.assign(place);
  }
</script>

{#snippet prose(nodes: Node[])}
  <Prose {nodes} resolve={(fragment: string) => addressFrom(content, fragment)}>
    {#snippet figure(_id: string, label: string)}<p>{label}</p>{/snippet}
  </Prose>
{/snippet}

<section class="card" aria-label={teacher.notes} onclickcapture={onclick}>
  <h2 class="eyebrow">{teacher.notes}</h2>
  {#await loadProse(content, 'notes') then notes}
    {const cues = $derived(
      ['title', 'end'].includes(deck.slide.kind) ? overviewOf(notes) : cuesAt(notes, deck.session),
    )}
    {#if cues.length > 0}{@render prose(cues)}{:else}<p class="none">{teacher.noCue}</p>{/if}
    {#if notes.length > 0}
      <details>
        <summary class="label">{teacher.allNotes}</summary>
        {@render prose(notes)}
      </details>
    {/if}
  {:catch}
    <p role="alert">{words.site.notLoaded}</p>
  {/await}
</section>

<style>
  section :global(:is(h2, h3):not(.eyebrow)) {
    margin-top: 0.7em;
    font-size: 1em;
  }

  .none {
    margin-block: 0.6em;
    color: var(--muted);
  }

  summary {
    margin-top: 1em;
    padding-block: 0.4em;
    cursor: pointer;
  }
</style>
