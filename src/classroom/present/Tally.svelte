<!-- The answer to a prediction, among the options as the class saw them, with a bar for the hands that each got. -->
<script lang="ts">
  import type { PageWords } from '../../page/words.ts';
  import Icon from '../../player/parts/Icon.svelte';
  import Text from '../../player/parts/Text.svelte';
  import { letterOf, type Poll, type Votes } from './deck/poll.ts';
  import './poll.css';

  const { poll, votes, words }: { poll: Poll; votes: Votes; words: PageWords['present']['poll'] } = $props();
  const { right, answer } = $derived(poll.key!);
  const total = $derived(votes.hands.reduce((sum: number, count) => sum + (count ?? 0), 0));
  /** The model may give an answer that nobody was offered. */
  const options = $derived(right < 0 ? [...poll.options, { text: answer }] : poll.options);
</script>

<ul class="poll-options" aria-label={words.result}>
  {#each options as { text }, option (option)}
    {const count = $derived(votes.hands[option] ?? 0)}
    {const isRight = $derived(option === right || option === poll.options.length)}
    <li class={['poll-option', { right: isRight }]} style:--share="{total && (100 * count) / total}%">
      <b>{letterOf(option)}</b>
      <strong><Text of={text} /></strong>
      {#if isRight}
        <span class="mark"><Icon name="check" /><span class="unseen">{words.right}</span></span>
      {:else if option === votes.picked}
        <span class="mark"><Icon name="cross" /><span class="unseen">{words.picked}</span></span>
      {/if}
      {#if total > 0}<span class="hands">{words.count({ count })}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  li {
    --bar: color-mix(in srgb, var(--rule) 25%, transparent);
    background: linear-gradient(var(--bar) 0 0) left / var(--share) 100% no-repeat;
    animation: grow 0.6s ease-out;
  }

  li:not(.right) {
    border-color: var(--line);
  }

  li.right {
    --bar: color-mix(in srgb, var(--good) 18%, transparent);
  }

  li .mark {
    font-size: 1.2em;
  }

  .hands {
    flex: none;
    min-width: 4.4em;
    font-size: var(--small);
    font-variant-numeric: tabular-nums;
    text-align: end;
  }

  @keyframes grow {
    from {
      background-size: 0 100%;
    }
  }
</style>
