<!-- The options of an open question, each with a box for the number of hands. Pressing one answers for the class. -->
<script lang="ts">
  import type { PageWords } from '../../page/words.ts';
  import Icon from '../../player/parts/Icon.svelte';
  import Text from '../../player/parts/Text.svelte';
  import type { Deck } from './deck/deck.svelte.ts';
  import { letterOf, type Poll } from './deck/poll.ts';
  import './poll.css';

  interface Props {
    deck: Deck;
    poll: Poll;
    words: PageWords['present']['poll'];
    /** The option to mark as the answer, for the teacher's eyes alone. */
    right?: number;
  }

  const { deck, poll, words, right }: Props = $props();

  const boxes: (HTMLInputElement | undefined)[] = $state([]);

  /** Only digits count, whichever keyboard typed them. */
  function count(option: number, box: HTMLInputElement): void {
    box.value = box.value.normalize('NFKC').replace(/\D/g, '');
    deck.count(option, box.value ? Number(box.value) : undefined);
  }
</script>

<ul class="poll-options">
  {#each poll.options as { text, hint }, option (option)}
    {const letter = $derived(letterOf(option))}
    <li>
      <button class={['poll-option', { right: option === right }]} onclick={() => deck.pick(option)}>
        <b>{letter}</b>
        <span>
          <strong><Text of={text} /></strong>
          {#if hint}<span class="hint"><Text of={hint} /></span>{/if}
        </span>
        {#if option === right}<span class="mark"><Icon name="check" /> {words.right}</span>{/if}
      </button>
      <input
        inputmode="numeric"
        maxlength="4"
        autocomplete="off"
        aria-label={words.handsFor({ letter })}
        placeholder={words.hands}
        value={deck.votes.hands[option] ?? ''}
        oninput={({ currentTarget }) => count(option, currentTarget)}
        bind:this={boxes[option]}
        onkeydown={({ key }) => key === 'Enter' && boxes[option + 1]?.focus()}
      />
    </li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    gap: 0.4em;
  }

  button:hover {
    background: var(--well);
  }

  .hint {
    display: block;
    color: var(--muted);
    font-size: max(var(--floor), 0.8em);
  }

  input {
    flex: none;
    width: 3.7em;
    padding: 0;
    border: 1px dashed var(--rule);
    border-radius: 0.55em;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 700;
    text-align: center;
  }

  input::placeholder {
    color: var(--muted);
    font-size: var(--floor);
    font-weight: 400;
  }
</style>
