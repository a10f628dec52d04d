<!-- What to take away from a run that has ended. -->
<script lang="ts">
  import { plain } from '../../locale/sentence.ts';
  import { useSession } from '../context.ts';
  import { goOnward, onwardFrom, wordOnward } from '../onward.ts';
  import Further from './Further.svelte';
  import { recapOf } from './recap.ts';
  import TableLinks from './TableLinks.svelte';
  import Told from './Told.svelte';

  const session = useSession();
  const words = $derived(session.ui.ending);
  const { headline, moral, advice, findings } = $derived(recapOf(session));
  let copied = $state(false);
</script>

<p class="headline">{headline}</p>
<p class="caption"><Told of={moral} /></p>
{#if advice}
  <aside aria-label={words.advice}>
    <p class="eyebrow">
      {words.advice}
      <button
        class="link"
        onclick={() => navigator.clipboard.writeText(plain(advice)).then(() => (copied = true))}
      >
        {copied ? words.copied : words.copy}
      </button>
    </p>
    <p><Told of={advice} /></p>
    <p class="small">{words.unmeasured}</p>
  </aside>
{:else}
  <dl>
    {#each findings as { title, line } (title)}
      <div>
        <dt class="eyebrow">{title}</dt>
        <dd><Told of={line} /></dd>
      </div>
    {/each}
  </dl>
{/if}
<!-- The first way on is the guide's big button. -->
<div class="others">
  {#each onwardFrom(session).slice(session.concluded ? 1 : 0) as onward, index (index)}
    <button class="link" onclick={() => goOnward(session, onward)}>{wordOnward(session, onward)}</button>
  {/each}
  <TableLinks />
  <Further />
</div>

<style>
  .caption {
    font-size: 1.07em;
    line-height: 1.42;
  }

  aside,
  dl {
    --paragraphs: block;
    display: grid;
    gap: 0.35em;
    padding: 0.7em 0.9em;
    border-radius: var(--radius);
    background: var(--page);
  }

  aside .eyebrow {
    display: flex;
    justify-content: space-between;
  }

  aside button {
    letter-spacing: 0;
    text-transform: none;
  }

  .small {
    color: var(--muted);
  }

  .others {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.2em;
  }
</style>
