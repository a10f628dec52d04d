<!-- What the learner must know when progress cannot be saved or read. -->
<script lang="ts">
  import type { PageWords } from '../../page/words.ts';
  import { saveMarks, saveUnreadable } from './file.ts';
  import type { Progress } from './progress.svelte.ts';

  const { words, progress }: { words: PageWords['progress']; progress: Progress } = $props();
  const { marks, unreadable, isSaved, keeper } = $derived(progress);
</script>

{#if Object.keys(unreadable).length > 0}
  <p role="note">
    {words.unreadable[keeper.place]}
    <button class="button" onclick={() => saveUnreadable(unreadable)}>{words.downloadUnreadable}</button>
  </p>
{/if}
{#if !isSaved}
  <p role="note">
    {words.unsaved[keeper.place]}
    <button class="button" onclick={() => saveMarks(marks)}>{words.download}</button>
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em 1em;
    margin-top: var(--gap);
    padding: 0.5em 0.85em;
    border-radius: var(--radius);
    background: var(--warn-well);
    color: var(--warn);
  }
</style>
