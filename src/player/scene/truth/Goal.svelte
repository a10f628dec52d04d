<script lang="ts">
  import { plain } from '../../../locale/sentence.ts';
  import { useSession } from '../../context.ts';
  import { abridge } from '../abridge.ts';
  import type { PageGoal } from './goal.ts';
  import Page from './Page.svelte';

  const { goal }: { goal: PageGoal } = $props();
  const session = useSession();
</script>

<div>
  <Page
    title={session.labels.check(goal.check)}
    shows={plain(abridge(session.labels.value(goal.wanted), 16))}
  />
</div>

<style>
  div {
    display: flex;
    flex: 1;
    width: 17em;
    max-height: 13em;
  }
</style>
