<!-- What a member knows, and all that it can go by. -->
<script lang="ts">
  import { plain } from '../../../locale/sentence.ts';
  import { useSession } from '../../context.ts';
  import Lazy from '../../parts/Lazy.svelte';
  import { widthOf } from '../abridge.ts';
  import { useScene } from '../scene.svelte.ts';
  import Shelf from '../shelf/Shelf.svelte';
  import FactRow from './FactRow.svelte';

  /** The heights of a fact on two lines, of a title and of the card's padding, in em. */
  const [ROW, TITLE, PADDING] = [3, 1.5, 0.8];
  /** In a card narrower than `SLIM`, a fact often takes a third line. */
  const [SLIM, WRAPPED] = [8, 3.8];

  /** `hasStatus` if the member's figure says in words how it is. */
  const { member, title, hasStatus }: { member: string; title?: string; hasStatus: boolean } = $props();
  const session = useSession();
  const scene = useScene();
  let width = $state(0);
  let height = $state(0);
  const { labels, ui } = $derived(session);
  const { context, life } = $derived(session.state.members[member]!);
  const tools = $derived(session.run.model.members[member]!.may?.use);
  /** How much of a value is shown: about two lines of it, in em, or one where a notebook leaves no more. */
  const room = $derived(
    height < 2.6 * scene.em ? width / scene.em : Math.max(13, 2 * (width / scene.em - 2)),
  );

  const rows = $derived([
    ...scene.lostClaims
      .filter((claim) => claim.member === member)
      .map(({ task }) => ({ key: `task:${task}`, fact: undefined, rank: Infinity, task })),
    ...Object.entries(context)
      .filter(([name]) => !scene.inventory.look.hide?.facts?.includes(name))
      .map(([name, fact]) => {
        const isWrong = session.wrongBeliefs.some(
          (belief) => belief.member === member && belief.name === name,
        );
        const rank = scene.rankOf(`fact:${member}:${name}`, fact.source.at) + (isWrong ? 2 : 0);
        return { key: name, fact, rank, task: undefined };
      }),
    ...(scene.shortfall?.lacks ?? [])
      .filter((lack) => lack.member === member)
      .map(({ name }) => ({ key: name, fact: undefined, rank: Infinity, task: undefined })),
  ]);
  const dense = $derived(
    rows.length * (width < SLIM * scene.em ? WRAPPED : ROW) + (title ? TITLE : 0) + PADDING >
      height / scene.em,
  );
  const isBare = $derived(rows.length === 0 && life === 'alive');
</script>

<div
  class={['paper context', life, { bare: isBare, vacant: life === 'absent' || life === 'exited' }]}
  data-place="context:{member}"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if title}<p class="small title">{title}</p>{/if}
  {#if life !== 'alive' && !hasStatus}<p class="small title life" aria-hidden="true">
      {ui.scene.moods[life]}
    </p>{/if}
  {#if tools}<p class="small title">{ui.scene.tools({ tools: labels.list(tools.map(labels.value)) })}</p>{/if}
  {#if isBare}<p class="small title">{ui.scene.empty}</p>{/if}
  <Shelf
    items={rows}
    label={ui.scene.contextOf({ member: labels.member(member) })}
    gap={[0.1, 0.25]}
    abridged={rows.some(({ fact }) => fact && widthOf(plain(labels.value(fact.value))) > room)}
  >
    {#snippet children({ key, fact, task }, whole)}
      {#if task === undefined}
        <FactRow {member} name={key} {fact} room={whole ? Infinity : room} dense={dense && !whole} />
      {:else}
        <Lazy load={() => import('./LostClaim.svelte')}>
          {#snippet children(LostClaim)}<LostClaim {task} room={whole ? Infinity : room / 2} />{/snippet}
        </Lazy>
      {/if}
    {/snippet}
  </Shelf>
</div>

<style>
  .context {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: 0.4em 0.4em 0.4em 0.3em;
    border-left: 0.4em solid var(--member);
    border-start-start-radius: 0.3em;
    border-end-start-radius: 0.3em;
  }

  :global(.narrow) .context {
    padding: 0.2em 0.15em;
    border-left-width: 0.25em;
  }

  .title {
    padding: 0.1em 0 0.25em 0.5em;
    color: var(--muted);
  }

  /* An empty context recedes, so that the eye goes to those that hold something. */
  .bare {
    background: color-mix(in srgb, var(--card) 45%, transparent);
    box-shadow: none;
  }

  .vacant {
    border-left-color: transparent;
  }

  .life {
    font-weight: 600;
  }

  /* A phone has no line to spare for it, and the figure shows it too. */
  :global(.scene.narrow) .stopped .life {
    display: none;
  }

  .stopped {
    border-left-color: var(--faint);
  }

  .stopped .life {
    color: var(--bad);
  }

  :global(.crowd) .title:first-child {
    color: var(--member);
    font-weight: 700;
  }
</style>
