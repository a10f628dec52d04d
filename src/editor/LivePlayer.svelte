<!-- The draft as its readers will see it. -->
<script lang="ts">
  import type { Entrance } from '../player/context.ts';
  import Problem from '../player/parts/Problem.svelte';
  import Player from '../player/Player.svelte';
  import type { Session } from '../player/session.svelte.ts';
  import Article from '../page/Article.svelte';

  const { session, article }: { session: Session; article: string } = $props();
  let player: Entrance | undefined = $state();

  export function enter(): void {
    player?.enter('nearest');
  }
</script>

{#key session}
  <!-- Whatever a draft does to the player, the editor must go on. -->
  <svelte:boundary>
    <Player bind:this={player} {session} />
    <Article content={session.content} label={article} />
    {#snippet failed(error)}<Problem {error} words={session.content} />{/snippet}
  </svelte:boundary>
{/key}
