// Bundles the entry points and the page around the compiled WebAssembly. The argument is the folder
// of its builds, each named for its feature.

import { readFile, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";

const [tables, searching] = ["tables", "search"].map((name) => `${process.argv[2]}/${name}.wasm`);
const MOST_BYTES = { "puzzlebase.js": 2_400_000, "puzzlebase.html": 7_500_000 };
const RUN_BYTES = 2048;

const notices = ["../../LICENSE-MIT", "../../LICENSE-APACHE", "../THIRD-PARTY-NOTICES"];
const licences = (await Promise.all(notices.map((path) => readFile(path, "utf8")))).join("\n\n");
await writeFile("dist/LICENSES", licences);

/**
 * @param {string} entry
 * @param {string} wasm
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, wasm, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    target: "es2022",
    loader: { ".wasm": "binary", ".gz": "binary" },
    ...options,
    alias: { "puzzlebase-wasm": wasm, ...options.alias },
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * @param {string} name
 * @param {string} text
 */
async function write(name, text) {
  const bytes = Buffer.byteLength(text);
  if (bytes > (new Map(Object.entries(MOST_BYTES)).get(name) ?? Infinity)) {
    throw new Error(`dist/${name} has grown to ${bytes} bytes`);
  }
  await writeFile(`dist/${name}`, text);
  console.error(`dist/${name}: ${bytes} bytes`);
}

/** Packs the search's WebAssembly for `page/worker-wasm.js`, and returns that file's imports. */
async function packForWorker() {
  const [code, pageCode] = await Promise.all([readFile(searching), readFile(tables)]);
  const runs = [];
  for (let to = 0; to < code.length; to += RUN_BYTES) {
    const run = code.subarray(to, to + RUN_BYTES);
    const from = pageCode.indexOf(run);
    if (from < 0) continue;
    runs.push([to, from, run.length]);
    run.fill(0);
  }
  await writeFile(`${searching}.gz`, gzipSync(code, { level: 9 }));
  await writeFile(`${searching}.json`, JSON.stringify(runs));
  return {
    "puzzlebase-packed-wasm": `${searching}.gz`,
    "puzzlebase-shared-runs": `${searching}.json`,
  };
}

// Bundlers keep a comment that starts with "!".
const banner = {
  js: "/*! puzzlebase, MIT OR Apache-2.0. It embeds zstd (BSD-3-Clause) and more: see dist/LICENSES. */",
};
for (const [name, wasm] of Object.entries({ puzzlebase: tables, search: searching })) {
  await write(`${name}.js`, await bundle("module/puzzlebase.js", wasm, { format: "esm", banner }));
  await write(`${name}.cjs`, await bundle("module/puzzlebase.js", wasm, { format: "cjs", banner }));
}

/** @type {Record<string, string>} */
const parts = {
  STYLE: (await transform(await readFile("page/style.css"), { loader: "css", minify: true })).code,
  CODE: await readFile(tables, "base64"),
  SCRIPT: await bundle("page/main.js", "./page/page-wasm.js", { minify: true }),
  WORKER: await bundle("page/worker.js", "./page/worker-wasm.js", {
    minify: true,
    alias: await packForWorker(),
  }),
  LICENCES: licences.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
};
const template = await readFile("page/index.html", "utf8");
await write(
  "puzzlebase.html",
  template.replace(/\/\* ([A-Z]+) \*\//g, (_, name) => parts[name]),
);
