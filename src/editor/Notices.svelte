<!-- What the author must know about where the drafts are kept. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { drafts } from './drafts.svelte.ts';
  import type { PageWords } from '../page/words.ts';

  const { words, ondownload }: { words: PageWords['editor']; ondownload: () => void } = $props();
  const hasUnreadable = untrack(() => drafts.list().unreadable.length > 0);
</script>

{#if drafts.unsaved.some(({ id }) => id === drafts.current?.id)}
  <p role="alert">{words.unsaved} <button class="button" onclick={ondownload}>{words.download}</button></p>
{/if}
{#if drafts.notice}<p role="alert">{words[drafts.notice]}</p>{/if}
{#if hasUnreadable}<p>{words.unreadable}</p>{/if}

<style>
  p {
    padding: 0.5em 0.85em;
    background: var(--warn-well);
    color: var(--warn);
  }
</style>
