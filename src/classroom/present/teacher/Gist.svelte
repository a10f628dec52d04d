<!-- The words of a slide. A challenge comes with its hints and its moral, if they are asked for. -->
<script lang="ts">
  import { rightMoves } from '../../../grade/point.ts';
  import { fill } from '../../../locale/sentence.ts';
  import { own } from '../../../model/json.ts';
  import type { PageWords } from '../../../page/words.ts';
  import { loaded } from '../../../player/not-loaded.ts';
  import Text from '../../../player/parts/Text.svelte';
  import type { Deck } from '../deck/deck.svelte.ts';

  const { deck, words, withKey = false }: { deck: Deck; words: PageWords; withKey?: boolean } = $props();
  const { slide, session } = $derived(deck);
  const { content, run, narrator } = $derived(session);
  const { teacher } = $derived(words.present);
  const id = $derived(slide.kind === 'tool' ? session.input.challenge : undefined);
  const briefs = $derived(
    id && loaded(content.loadChallengeText?.() ?? Promise.resolve({ default: content.text.challenges })),
  );

  const moves = $derived.by(() => {
    const challenge = id && run.lesson.challenges![id];
    return challenge && 'point' in challenge ? rightMoves(challenge, run) : [];
  });
</script>

{#if id && briefs}
  {#await briefs then { default: texts }}
    {const { title, task = '', hints = [], moral } = $derived({ ...own(texts, id) })}
    <p class="headline">{title ?? id}</p>
    <p class="caption"><Text of={fill(task)} /></p>
    {#if withKey}
      <dl>
        {#if moves.length > 0}<dt class="label">{words.present.poll.right}</dt>{/if}
        {#each moves as move (move)}
          <dd><Text of={teacher.rightMove.parts({ move, what: narrator.move(move) })} /></dd>
        {/each}
        {#if hints.length > 0}<dt class="label">{teacher.hints}</dt>{/if}
        {#each hints as hint, index (index)}<dd>{index + 1}. <Text of={fill(hint)} /></dd>{/each}
        {#if moral}
          <dt class="label">{teacher.moral}</dt>
          <dd><Text of={fill(moral)} /></dd>
        {/if}
      </dl>
    {/if}
  {:catch}
    <p role="alert">{words.site.notLoaded}</p>
  {/await}
{:else}
  <p class="headline">{slide.kind === 'end' ? words.present.end : slide.headline}</p>
  <p class="caption"><Text of={slide.body} /></p>
{/if}

<style>
  dt:not(:first-child) {
    margin-top: 0.6em;
  }
</style>
