<!-- A mailbox. Letters wait here, outside the context. Until the first move, only its room is kept. -->
<script lang="ts">
  import { useSession } from '../../context.ts';
  import Lazy from '../../parts/Lazy.svelte';

  const { member, tall }: { member: string; tall: boolean } = $props();
  const session = useSession();
  let width = $state(0);
  const unused = $derived(session.cursor === 0);
</script>

<div class={['tray small', { tall, unused }]} data-thing="mailbox:{member}" bind:clientWidth={width}>
  {#if !unused}
    <Lazy load={() => import('./Mail.svelte')}>
      {#snippet children(Mail)}<Mail {member} {tall} {width} />{/snippet}
    </Lazy>
  {/if}
</div>

<style>
  .tray {
    position: relative;
    display: grid;
    flex: none;
    align-items: end;
    height: 2em;
    padding: 0 0.5em 0.35em;
    line-height: 1.2;
  }

  .tall {
    height: 3.5em;
  }

  .tray::before {
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: 1em;
    border: 0.18em solid var(--faint);
    border-top: 0;
    border-radius: 0 0 0.6em 0.6em;
  }

  .unused {
    visibility: hidden;
  }

  :global(.narrow) .tray {
    padding-inline: 0.25em;
  }
</style>
