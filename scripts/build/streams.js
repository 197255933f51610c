// Sorts a wasm module's code into streams, which www/shim/streams.js explains and joins again.
import { operandsAfter, streamOf, STREAMS } from "../../www/shim/streams.js";

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/** @param {Uint8Array} wasm */
export function splitStreams(wasm) {
  const { start, end } = codeSection(wasm);
  const streams = Array.from({ length: STREAMS }, () => /** @type {number[]} */ ([]));
  let operands = 0;
  for (const byte of wasm.subarray(start, end)) {
    streams[streamOf(operands)].push(byte);
    operands = operandsAfter(operands, byte);
  }
  const edges = [start];
  for (const { length } of streams) edges.push(edges[edges.length - 1] + length);
  const index = new Uint8Array(Uint32Array.from(edges).buffer);
  return Buffer.concat([wasm.subarray(0, start), Buffer.from(streams.flat()), wasm.subarray(end), index]);
}

/**
 * Each section is a byte for its kind, its size at seven bits a byte, and its contents.
 * @param {Uint8Array} wasm
 */
function codeSection(wasm) {
  for (let at = HEADER_BYTES; at < wasm.length; ) {
    const kind = wasm[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = wasm[at] >= 128;
      size |= (wasm[at++] & 127) << shift;
    }
    if (kind === CODE_SECTION) return { start: at, end: at + size };
    at += size;
  }
  throw new Error("The wasm has no code section.");
}
