<script lang="ts">
  import { useSession } from '../context.ts';

  const { member }: { member: string } = $props();
  const session = useSession();
  const { letter, colour } = $derived(session.identity(member));
</script>

<span style:background={colour} aria-hidden="true">{letter}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    min-width: 1.4em;
    height: 1.4em;
    padding-inline: 0.2em;
    border-radius: 0.45em;
    color: var(--card);
    font-size: var(--small);
    line-height: 1;
    font-weight: 700;
    white-space: nowrap;
  }
</style>
