<!-- One of several options: the main ones as buttons, any others in a menu beside them. -->
<script lang="ts">
  import { plain, type Part } from '../../locale/sentence.ts';
  import Text from './Text.svelte';

  interface Props {
    label: string;
    options: { id: string; text: Part; inMenu?: boolean }[];
    selected: string | undefined;
    /** What the menu reads while a button is the one selected. */
    more?: string;
    onselect: (id: string) => void;
  }

  const { label, options, selected, more = '', onselect }: Props = $props();
  const menu = $derived(options.filter((option) => option.inMenu));
  const shown = $derived(menu.find(({ id }) => id === selected));
</script>

<div class="choice" role="group" aria-label={label}>
  {#each options.filter((option) => !option.inMenu) as { id, text } (id)}
    <button aria-pressed={id === selected} onclick={() => id !== selected && onselect(id)}>
      <Text of={text} />
    </button>
  {/each}
  {#if menu.length > 0}
    <span class={['menu', { selected: shown }]}>
      <span aria-hidden="true">{shown ? `${plain(shown.text)} ` : ''}▾</span>
      <select
        aria-label="{label} {more}"
        value={shown?.id ?? ''}
        onchange={({ currentTarget }) => onselect(currentTarget.value)}
      >
        {#if more}<option value="" disabled>{more}</option>{/if}
        {#each menu as { id, text } (id)}<option value={id}>{plain(text)}</option>{/each}
      </select>
    </span>
  {/if}
</div>

<style>
  .choice {
    display: flex;
    flex-wrap: wrap;
    padding: 0.2em;
    font-size: max(var(--floor), 0.93em);
    border-radius: 0.7em;
    background: color-mix(in srgb, var(--line) 55%, var(--page));
  }

  button,
  .menu {
    position: relative;
    flex: 1 1 auto;
    padding: 0.4em 0.5em;
    border-radius: 0.55em;
    color: var(--muted);
    font-weight: 500;
    text-align: center;
  }

  /* Buttons beside a menu fill the line, so that its arrow is not left alone on the next one in a wide font. */
  .choice:has(button + .menu) {
    flex-grow: 1;
    max-width: 27em;
  }

  .choice:has(.menu) > button {
    padding-inline: 0.25em;
  }

  [aria-pressed='true'],
  .selected {
    background: var(--card);
    box-shadow:
      0 0 0 1px var(--faint),
      var(--lift);
    color: var(--ink);
  }

  /* The real menu lies unseen over its label, so that the label is only as wide as its text. */
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
  }

  .menu:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
</style>
