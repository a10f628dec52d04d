<!-- "Write your own": the editor, with the live player beside it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { DEFAULT_STARTER } from '../lesson/starters/index.ts';
  import { loadWords } from '../player/content.ts';
  import Problem from '../player/parts/Problem.svelte';
  import type { Link } from '../run/link.ts';
  import { addressOf } from '../page/address.ts';
  import Share from '../export/share/Share.svelte';
  import type { PageWords } from '../page/words.ts';
  import { drafts } from './drafts.svelte.ts';
  import Editor from './Editor.svelte';
  import { download } from '../page/download.ts';
  import Library from './Library.svelte';
  import type { Entrance } from '../player/context.ts';
  import LivePlayer from './LivePlayer.svelte';
  import Notices from './Notices.svelte';
  import { loadReference, type Reference } from './reference.ts';
  import { openSource, type Source } from './sources.ts';
  import { Workbench } from './workbench.ts';

  /** `link` may name or carry a lesson to start from. */
  const { words: pageWords, link }: { words: PageWords; link: Link } = $props();
  const { editor: words, site, language } = $derived(pageWords);
  let bench: Workbench | undefined = $state.raw();
  let reference: Reference | undefined = $state.raw();
  let failure: unknown = $state.raw();
  let dialog: 'library' | 'share' | undefined = $state();
  let player: Entrance | undefined = $state();
  const session = $derived(bench?.preview.session);

  async function open(source: Source): Promise<void> {
    try {
      const playerWords = await loadWords(language);
      await openSource(source, words.untitled, language);
      bench?.close();
      bench = new Workbench(playerWords, 'link' in source ? source.link : undefined);
      failure = undefined;
    } catch (error) {
      failure = error;
    }
  }

  async function arrive(link: Link): Promise<void> {
    if (link.packed ?? link.lesson) {
      await open({ link });
      // From here on, a reload must show the draft and not its origin.
      if (!failure) history.replaceState(null, '', addressOf({ page: 'write', lang: language }));
    }
    if (bench) return bench.preview.translate(await loadWords(language));
    const [draft, earlier] = [drafts.last(), failure];
    await open(draft ? { draft } : { starter: DEFAULT_STARTER });
    failure ??= earlier;
  }

  $effect(() => {
    const address = link;
    untrack(() => void arrive(address));
  });

  $effect(() => {
    const asked = language;
    loadReference(asked).then(
      (loaded) => asked === language && (reference = loaded),
      (error: unknown) => (failure = error),
    );
  });

  $effect(() => () => bench?.close());

  async function search(): Promise<void> {
    await bench!.settle();
    if (!session) return;
    session.search();
    player?.enter();
  }

  async function share(): Promise<void> {
    await bench!.settle();
    dialog = 'share';
  }

  function save(): void {
    download(`${session?.content.lesson.id ?? 'lesson'}.yaml`, drafts.current!.text);
  }

  /** Runs before the editor's own handlers, which would paste the file into the open draft. */
  function takeFile(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) void open({ file });
  }
</script>

<svelte:window ondragovercapture={takeFile} ondropcapture={takeFile} />

<div class="bar">
  <h1>{site.pages.write}</h1>
  <button class="button" onclick={() => (dialog = 'library')}>{words.library}</button>
  <button class="button" disabled={!bench} onclick={save}>{words.download}</button>
  <button class="button" disabled={!session} onclick={share}>{pageWords.share.title}</button>
  <button class="button" disabled={!session} onclick={search}><b>{words.search}</b></button>
</div>
{#if failure}<div class="failure"><Problem error={failure} words={session?.content} /></div>{/if}

{#if bench && reference}
  <div class="panes">
    <div class="card editor">
      <Notices {words} ondownload={save} />
      {#key bench}
        <Editor {bench} {reference} {words} />
      {/key}
    </div>
    <div>
      {#if session}
        {#if bench.preview.isBroken && session.lab.tool === 'search'}<p class="older">
            {words.searchesLastGood}
          </p>{/if}
        <LivePlayer bind:this={player} {session} article={site.article} />
      {:else if bench.preview.isBroken}
        <p class="card">{words.nothingToPlay}</p>
      {/if}
    </div>
  </div>
{/if}

{#if dialog === 'library'}
  <Library {pageWords} onopen={open} onclose={() => (dialog = undefined)} />
{:else if dialog === 'share' && session}
  <Share {session} words={pageWords} onclose={() => (dialog = undefined)}>
    <p>{bench!.preview.isBroken ? words.sharesLastGood : words.sharesWhole}</p>
  </Share>
{/if}

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
  }

  .bar,
  .failure {
    margin-bottom: var(--gap);
  }

  h1 {
    flex: 1 0 100%;
    font-size: 1.3em;
  }

  .panes {
    display: grid;
    align-items: start;
    gap: 1em;
  }

  .editor {
    display: flex;
    flex-direction: column;
    height: 62dvh;
    padding: 0;
    border-radius: 0;
  }

  .older {
    position: sticky;
    z-index: 2;
    top: 0;
    margin-bottom: var(--gap);
    padding: 0.4em 0.85em;
    border-radius: var(--radius);
    background: var(--warn-well);
    color: var(--warn);
  }

  @media (width >= 60em) {
    h1 {
      flex-basis: auto;
    }

    .panes {
      grid-template-columns: 5fr 6fr;
    }

    .editor {
      position: sticky;
      z-index: 3;
      top: var(--gap);
      height: calc(100dvh - 7.2em);
    }
  }
</style>
