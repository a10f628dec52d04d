<script lang="ts">
  import type { PageWords } from '../../page/words.ts';
  import type { Link } from '../../run/link.ts';

  const { words }: { words: PageWords; link: Link } = $props();
</script>

<div class="page"><h1>{words.site.teach.title}</h1></div>
