// Compiles the crate with one feature, and returns the wasm with the JavaScript that it needs.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { inProject, outputOf, ROOT, run } from "../project.js";
import { WASM_TARGET } from "../toolchain.js";
import { trapOnPanic } from "./panics.js";

const TARGET_DIR = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const GLUE = "./chronogloss_bg.js";

/** How large a function LLVM inlines. Twice this adds 4 KB to the download, and hardly any speed. */
const INLINE_THRESHOLD = 25;

/**
 * What the glue calls each import and export, and what the final wasm does.
 * @typedef {object} Names
 * @property {{ from: string, long: string, module: string, short: string }[]} imports
 * @property {[long: string, short: string][]} exports
 */

/**
 * A "named" build is a release that keeps its functions' names, for a profiler.
 * @typedef {"release" | "named" | "dev"} Mode
 */

/**
 * @param {"reader" | "studio"} feature
 * @param {Mode} mode
 */
export async function buildWasm(feature, mode) {
  const dev = mode === "dev";
  const folder = join(TARGET_DIR, "bindings", `${feature}-${mode}`);
  // The bundler target leaves instantiation to us, so the shim can guard the exports against traps.
  const flags = ["--target", "bundler", "--remove-producers-section"];
  run("wasm-bindgen", [...flags, "--out-dir", folder, compile(feature, dev)]);

  const path = join(folder, "chronogloss_bg.wasm");
  if (!dev) await trapOnPanic(path);
  const names = dev ? plainNames(path) : optimise(path, mode === "named");
  return { bytes: readFileSync(path), glue: await glueFactory(folder, names) };
}

/**
 * @param {string} feature
 * @param {boolean} dev
 */
function compile(feature, dev) {
  const args = ["build", "--quiet", "--lib", "--target", WASM_TARGET, "--no-default-features", "--features", feature];
  if (dev) run("cargo", args);
  else run("cargo", [...args, "--release"], { env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: releaseFlags() } });
  return join(TARGET_DIR, WASM_TARGET, dev ? "debug" : "release", "chronogloss.wasm");
}

const releaseFlags = () => [`-Cllvm-args=-inline-threshold=${INLINE_THRESHOLD}`, ...remapFlags()].join("\x1f");

/** Panic locations would otherwise publish the builder's folders. */
function remapFlags() {
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const sources = existsSync(registry) ? readdirSync(registry).map((name) => join(registry, name)) : [];
  const folders = [homedir(), outputOf("rustc", ["--print", "sysroot"]), ...sources, resolve(ROOT)];
  return folders.map((folder) => `--remap-path-prefix=${folder}=`);
}

/**
 * @param {string} path
 * @returns {Names}
 */
function plainNames(path) {
  const wasm = new WebAssembly.Module(readFileSync(path));
  return {
    imports: WebAssembly.Module.imports(wasm).map(({ module, name }) => ({
      from: module,
      long: name,
      module,
      short: name,
    })),
    exports: WebAssembly.Module.exports(wasm).map(({ name }) => [name, name]),
  };
}

/**
 * Shrinks the wasm in place. Import names end in hashes that don't compress, so they are shortened too.
 * @param {string} path
 * @param {boolean} keepsNames
 * @returns {Names}
 */
function optimise(path, keepsNames) {
  const program = inProject("node_modules/binaryen/bin/wasm-opt");
  const common = [program, path, "-o", path, ...(keepsNames ? ["--debuginfo"] : [])];
  const wasmOpt = (/** @type {string[]} */ ...passes) =>
    run(process.execPath, [...common, ...passes], { stdio: "pipe" });
  // Inlining a large function into its one caller saves raw bytes, but the result compresses worse.
  const inlining = ["--one-caller-inline-max-function-size", "10"];
  // Functions of like name have like code, so that order compresses best.
  wasmOpt("-Oz", ...inlining, "--reorder-functions-by-name");
  /** @type {{ imports: [from: string, long: string, short: string][], exports: Names["exports"] }} */
  const { imports, exports } = JSON.parse(
    wasmOpt("--minify-imports-and-exports-and-modules", "--strip-target-features"),
  );
  // That pass puts every import in one module, "a".
  return { imports: imports.map(([from, long, short]) => ({ from, long, module: "a", short })), exports };
}

/**
 * The glue keeps its instance in module variables. Wrapped in a function, it can serve a new one after a trap.
 * @param {string} folder
 * @param {Names} names
 * @returns {Promise<string>} the source of a function that returns a `Glue` (see www/shim/embedded.d.ts)
 */
async function glueFactory(folder, { imports, exports }) {
  const files = [...new Set([GLUE, ...imports.map(({ from }) => from)])];
  const tables = [...new Set(imports.map(({ module }) => module))].map((module) => {
    const own = imports.filter((item) => item.module === module);
    return `"${module}": { ${own.map(({ from, long, short }) => `"${short}": m${files.indexOf(from)}.${long}`)} }`;
  });
  const api = readFileSync(join(folder, GLUE), "utf8").match(/(?<=^export (?:class|function|const) )(?!__)\w+/gm) ?? [];
  const contents = `
    ${files.map((file, index) => `import * as m${index} from "${file}";`).join("\n")}
    glue = {
      imports: { ${tables} },
      connect(exports) {
        const wasm = { ${exports.map(([long, short]) => `"${long}": exports["${short}"]`)} };
        m0.__wbg_set_wasm(wasm);
        wasm.__wbindgen_start?.();
      },
      api: { ${api.map((name) => `${name}: m0.${name}`)} },
    };`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: folder },
    absWorkingDir: folder,
    bundle: true,
    write: false,
  });
  return `() => { let glue; ${outputFiles[0].text}; return glue; }`;
}
