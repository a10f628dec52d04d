<!-- Everything that can be opened: a starting point, a file, or an earlier draft. -->
<script lang="ts">
  import { course } from 'virtual:lessons/index';
  import { STARTER_NAMES } from '../lesson/starters/index.ts';
  import Dialog from '../page/Dialog.svelte';
  import type { PageWords } from '../page/words.ts';
  import { drafts } from './drafts.svelte.ts';
  import { download } from '../page/download.ts';
  import type { Source } from './sources.ts';
  import { dropHistory } from './undo-history.ts';

  const {
    pageWords,
    onopen,
    onclose,
  }: { pageWords: PageWords; onopen: (source: Source) => void; onclose: () => void } = $props();
  const { editor: words, site, lessons, language } = $derived(pageWords);
  let { readable, unreadable } = $derived(drafts.list());
  let picker: HTMLInputElement;
  let heading: HTMLElement;

  function open(source: Source): void {
    // Closing it this way gives the focus back to the button that opened it.
    picker.closest('dialog')!.close();
    onopen(source);
  }

  function remove(id: string, title: string): void {
    if (!confirm(words.confirmDelete({ title }))) return;
    drafts.remove(id);
    dropHistory(id);
    ({ readable, unreadable } = drafts.list());
    heading.focus();
  }
</script>

<Dialog title={words.library} close={site.close} {onclose}>
  <h3>{words.startFrom}</h3>
  <div class="starts">
    {#each STARTER_NAMES as starter (starter)}
      <button class="button starter" onclick={() => open({ starter })}>
        <b>{words.starters[starter].name}</b>
        <span>{words.starters[starter].about}</span>
      </button>
    {/each}
  </div>

  <h3>{words.orFrom}</h3>
  <div class="starts">
    <button class="button" onclick={() => picker.click()}><b>{words.file}</b></button>
    {#each course as { id } (id)}
      <button class="button" onclick={() => open({ link: { lesson: id } })}>
        {lessons[id]!.title}
      </button>
    {/each}
  </div>
  <input bind:this={picker} type="file" hidden onchange={() => open({ file: picker.files![0]! })} />

  <h3 bind:this={heading} tabindex="-1">{words.drafts}</h3>
  <p>{words.kept}</p>
  <ul>
    {#each readable as draft (draft.id)}
      {const changed = $derived(new Date(draft.changed).toLocaleString(language))}
      <li>
        <button class="draft" onclick={() => open({ draft })}>
          <b>{draft.title}</b> <span>{changed}</span>
        </button>
        {#if draft.id === drafts.current?.id}
          <span>{words.isOpen}</span>
        {:else}
          <button class="button" onclick={() => remove(draft.id, draft.title)}>{words.delete}</button>
        {/if}
      </li>
    {/each}
    {#each unreadable as { id, status, raw } (id)}
      <li>
        <span class="draft">{words[status]}</span>
        <button class="button" onclick={() => download(`draft-${id}.json`, raw)}>{words.download}</button>
        <button class="button" onclick={() => remove(id, id)}>{words.delete}</button>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  .starts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18em, 100%), 1fr));
    gap: 0.5em;
  }

  .starts button,
  .draft {
    text-align: left;
  }

  .starter {
    display: grid;
    align-content: start;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding-block: 0.35em;
    border-top: 1px solid var(--line);
  }

  .draft {
    display: grid;
    flex: 1;
  }

  b:is(.draft *) {
    color: var(--accent);
  }

  p,
  span {
    color: var(--muted);
  }
</style>
