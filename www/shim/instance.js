// Starts the embedded wasm.
import { createGlue, packedWasm } from "embedded:wasm";
import { failure, messageOf } from "./errors.js";
import { joinStreams } from "./streams.js";
import { unpack } from "./unpack.js";

/**
 * @param {(exports: WebAssembly.Exports) => WebAssembly.Exports} [wrap] stands between the glue and the wasm
 * @returns {Promise<import("embedded:wasm").Api>}
 */
export async function instantiate(wrap = (exports) => exports) {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    throw failure("this browser is too old, or has WebAssembly turned off.");
  }
  const { imports, connect, api } = createGlue();
  const { instance } = await WebAssembly.instantiate(joinStreams(await unpack(packedWasm)), imports).catch(explain);
  connect(wrap(instance.exports));
  return api;
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function explain(error) {
  throw failure(
    /CSP|Content.Security|unsafe-eval|disallowed/i.test(messageOf(error))
      ? "this page's Content Security Policy blocks WebAssembly. Add 'wasm-unsafe-eval' to its script-src."
      : `the WebAssembly could not start: ${messageOf(error)}`,
    error,
  );
}
