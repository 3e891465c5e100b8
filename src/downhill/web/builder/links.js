/** A track inside a link: its file, deflated. Nothing is stored, so any Downhill server opens it. */

import { ApiError } from "../api/request.js";
import { builderOf } from "../games.js";

const MOST_BYTES = 512 * 1024;

/** Returns the link that holds a file. @param {string} game @param {string} text */
export async function linkTo(game, text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}/${builderOf(game)}?track=${safe}`;
}

/** Returns the file that a link holds. @param {string} letters Its `track` parameter. */
export async function fileIn(letters) {
  const parts = [];
  let size = 0;
  try {
    const binary = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
    const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    while (size <= MOST_BYTES) {
      const { done, value } = await reader.read();
      if (done) return new File(parts, "The link");
      parts.push(value);
      size += value.length;
    }
  } catch {
    throw new ApiError(
      "This link is damaged, or was cut short. Ask for it again, or for the file.",
      400,
    );
  }
  throw new ApiError(`This link holds too much: the limit is ${MOST_BYTES / 1024} KiB.`, 413);
}
