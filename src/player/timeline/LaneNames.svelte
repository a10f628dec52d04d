<script lang="ts">
  import { useSession } from '../context.ts';
  import Badge from '../parts/Badge.svelte';

  const session = useSession();
</script>

<ul aria-hidden="true">
  {#each Object.keys(session.run.model.members) as member (member)}
    <li><Badge {member} /><span>{session.labels.member(member)}</span></li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-rows: var(--lane, 2.85em);
    grid-template-columns: auto fit-content(9em);
    place-content: start;
  }

  li {
    display: grid;
    grid-column: span 2;
    grid-template-columns: subgrid;
    align-items: center;
    line-height: 1.05;
  }

  span {
    margin-left: 0.45em;
  }

  @container (width < 44em) {
    span {
      display: none;
    }
  }
</style>
