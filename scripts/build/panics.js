// Makes a panic trap at once. Nothing shows its message, and the code that words one is kilobytes.
import { readFileSync, writeFileSync } from "node:fs";

/** Functions of Rust's library that never return. Every panic passes through one. */
const PANICS = [
  "core::panicking::panic",
  "core::panicking::panic_bounds_check",
  "core::panicking::panic_fmt",
  "core::option::unwrap_failed",
  "core::result::unwrap_failed",
  "core::slice::index::slice_index_fail",
  "core::str::slice_error_fail",
  "alloc::alloc::handle_alloc_error",
];

/** @param {string} name */
const withoutHashes = (name) => name.replace(/::h[0-9a-f]{16}$|\[[0-9a-f]+\]/g, "");

/** @param {string} path a wasm module that still has its functions' names */
export async function trapOnPanic(path) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(path));
  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) => module.getFunctionByIndex(index));
  const panics = functions.filter((item) => PANICS.includes(withoutHashes(binaryen.getFunctionInfo(item).name)));
  for (const item of panics) /** @type {any} */ (binaryen).Function.setBody(item, module.unreachable());
  binaryen.setDebugInfo(true);
  writeFileSync(path, module.emitBinary());
}
