import type { Picture } from '../skin/skin.js';

/** Pictures copied to bitmaps of the cell's size, since drawing SVG afresh each frame is slow. */
export class Sprites {
  private readonly images = new Map<Picture, HTMLImageElement>();
  private readonly bitmaps = new Map<Picture, HTMLCanvasElement[]>();
  private size = 1;

  constructor(private readonly onLoad: () => void) {}

  resize(size: number): void {
    if (size !== this.size) this.bitmaps.clear();
    this.size = size;
  }

  load(picture: Picture): HTMLImageElement {
    let image = this.images.get(picture);
    if (!image) {
      const onload = (): void => {
        // Now, so that no frame has several pictures to lay out at once.
        this.bitmap(picture);
        this.onLoad();
      };
      image = Object.assign(new Image(), { onload, src: picture });
      this.images.set(picture, image);
    }
    return image;
  }

  /** The picture fitted into so many cells, or undefined until it has loaded. */
  bitmap(picture: Picture, columns = 1, rows = 1): HTMLCanvasElement | undefined {
    const box = { width: this.size * columns, height: this.size * rows };
    const made = this.bitmaps.get(picture) ?? [];
    const known = made.find(({ width, height }) => width === box.width && height === box.height);
    if (known) return known;
    const image = this.load(picture);
    if (!image.complete || image.naturalWidth === 0) return undefined;
    const scale = Math.min(box.width / image.naturalWidth, box.height / image.naturalHeight);
    const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
    const bitmap = Object.assign(document.createElement('canvas'), box);
    const context = bitmap.getContext('2d');
    if (context) context.imageSmoothingQuality = 'high';
    context?.drawImage(image, (box.width - width) / 2, (box.height - height) / 2, width, height);
    this.bitmaps.set(picture, [...made, bitmap]);
    return bitmap;
  }
}
