<script lang="ts">
  import type { Snippet } from 'svelte';
  import { titleOf } from '../../lesson/text.ts';
  import type { Session } from '../../player/session.svelte.ts';
  import Dialog from '../../page/Dialog.svelte';
  import { OFFLINE } from '../../page/offline.ts';
  import type { PageWords } from '../../page/words.ts';
  import Copyable from './Copyable.svelte';
  import { servesModules, snippetsFor } from './snippets.ts';

  const {
    session,
    words,
    onclose,
    printable = false,
    children,
  }: {
    session: Session;
    words: PageWords;
    onclose: () => void;
    printable?: boolean;
    children?: Snippet;
  } = $props();
  let asModule = $state(false);
  if (!OFFLINE) void servesModules(location.href).then((serves) => (asModule = serves));
  const snippets = $derived(
    snippetsFor(session.link, { title: titleOf(session.content), page: location.href, asModule }),
  );
  const kinds = OFFLINE ? [] : (['link', 'fence', 'widget', 'frame'] as const);
</script>

<Dialog title={words.share.title} close={words.site.close} {onclose}>
  {@render children?.()}
  {#each kinds as kind (kind)}
    <Copyable
      label={words.share[kind]}
      hint={words.share.hints[kind]}
      text={snippets[kind]}
      words={words.share}
    />
  {/each}
  {#await import('../TakeAway.svelte') then { default: TakeAway }}
    <TakeAway {session} words={words.takeAway} {printable} />
  {:catch}
    <p role="alert">{session.ui.notLoaded}</p>
  {/await}
</Dialog>
