<!-- The learner steers one run with the controls on the stage. Here is how that is going. -->
<script lang="ts">
  import { useSession } from '../context.ts';
  import Icon from '../parts/Icon.svelte';
  import LastMove from '../tools/control/LastMove.svelte';
  import Offstage from '../tools/control/Offstage.svelte';
  import { useBench } from '../tools/use-bench.ts';

  const session = useSession();
  const bench = useBench();
  const words = $derived(bench.words.challenges);
  const { limits } = $derived(bench.control);
</script>

{#if !bench.attempts.verdict}
  <div class={['callout', { told: session.cursor > 0 }]}>
    {#if session.cursor === 0}<p>{words.how}</p>{:else}<LastMove />{/if}
  </div>
  {#if limits && limits.most > 0}<p class="aside">
      <Icon name="bolt" />
      {words.allowance(limits)}
      {#if limits.used === 0 && session.cursor > 0}{words.whereFaults}{/if}
    </p>{/if}
  <Offstage />
{/if}

<style>
  .callout :global(.caption) {
    font: inherit;
  }

  /* Under the scene there is little room, and the scene shows what happened. */
  :global(.phone) .told {
    display: none;
  }
</style>
