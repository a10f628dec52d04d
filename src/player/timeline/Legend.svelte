<script lang="ts">
  import { useSession } from '../context.ts';

  const session = useSession();
</script>

<p aria-hidden="true">
  <span class="boundary">{session.ui.legendBoundary}</span>
  <span class="queued">{session.ui.legendQueued}</span>
  {#if Object.keys(session.run.model.truth).length > 0}<span class="stale">
      {session.ui.legendStale}
    </span>{/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1.3em;
    color: var(--muted);
    font-size: 0.82em;
  }

  span::before {
    content: '';
    display: inline-block;
    width: 1.4em;
    margin-right: 0.45em;
    vertical-align: middle;
  }

  .boundary::before {
    width: 2px;
    height: 1em;
    background: currentColor;
  }

  .queued::before {
    border-top: 2px dotted;
  }

  .stale::before {
    border-top: 2px solid var(--stale);
  }
</style>
