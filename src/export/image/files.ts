import { mount, unmount } from 'svelte';
import { pictureOf, type Picture, type Sitter } from './picture.ts';
import Standalone from './Standalone.svelte';

const SCALE = 2;
/** What every browser's canvas can hold. The picture of a very long run is scaled down to it. */
const MOST = { side: 16_384, area: 4096 ** 2 };

function fileOf(picture: Picture): Blob {
  const target = document.createElement('div');
  const view = mount(Standalone, { target, props: { picture } });
  const source = new XMLSerializer().serializeToString(target.firstElementChild!);
  void unmount(view);
  return new Blob([source], { type: 'image/svg+xml' });
}

export const svgFile = (sitter: Sitter): Blob => fileOf(pictureOf(sitter));

export async function pngFile(sitter: Sitter): Promise<Blob> {
  const picture = pictureOf(sitter);
  const { width, height } = picture;
  const scale = Math.min(SCALE, MOST.side / width, Math.sqrt(MOST.area / (width * height)));
  const image = Object.assign(new Image(), { src: URL.createObjectURL(fileOf(picture)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
