// Bundles the entry points and the page around the compiled WebAssembly. The argument is the folder
// of its builds, each named for its feature.

import { readFile, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";

const [quick, tables, searching] = ["quick", "tables", "search"].map(
  (name) => `${process.argv[2]}/${name}.wasm`,
);
/** The page is often sent as a file, and an entry point is downloaded gzipped. */
const MOST_PAGE_BYTES = 6_270_000;
const MOST_GZIPPED_BYTES = { quick: 400_000, puzzlebase: 1_500_000, search: 4_500_000 };
const RUN_BYTES = 2048;

const notices = ["../../LICENSE-MIT", "../../LICENSE-APACHE", "../THIRD-PARTY-NOTICES"];
const texts = await Promise.all(notices.map((path) => readFile(path, "utf8")));
const inflater = await readFile("node_modules/fflate/LICENSE", "utf8");
const licences = [...texts, "=".repeat(80), "fflate", inflater].join("\n\n");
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
 * @param {number} bytes
 * @param {number} most
 */
function checkSize(name, bytes, most) {
  console.error(`${name}: ${bytes} bytes`);
  if (bytes <= most) return;
  console.error(`That is more than ${most}.`);
  process.exitCode = 1;
}

/** @param {Uint8Array} code */
const pack = (code) => gzipSync(code, { level: 9 });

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
  await writeFile(`${searching}.gz`, pack(code));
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
await writeFile(`${quick}.gz`, pack(await readFile(quick)));
const alias = { "puzzlebase-packed-wasm": `${quick}.gz` };
const builds = { quick: "./module/packed-wasm.js", puzzlebase: tables, search: searching };
for (const name of /** @type {const} */ (["quick", "puzzlebase", "search"])) {
  const [esm, cjs] = await Promise.all(
    /** @type {const} */ (["esm", "cjs"]).map((format) =>
      bundle("module/puzzlebase.js", builds[name], { format, banner, alias }),
    ),
  );
  await writeFile(`dist/${name}.js`, esm);
  await writeFile(`dist/${name}.cjs`, cjs);
  checkSize(`dist/${name}.js, gzipped`, gzipSync(esm).length, MOST_GZIPPED_BYTES[name]);
}

/** @type {Record<string, string>} */
const parts = {
  STYLE: (await transform(await readFile("page/style.css"), { loader: "css", minify: true })).code,
  CODE: pack(await readFile(tables)).toString("base64"),
  SCRIPT: await bundle("page/main.js", "./page/page-wasm.js", { minify: true }),
  WORKER: await bundle("page/worker.js", "./page/worker-wasm.js", {
    minify: true,
    alias: await packForWorker(),
  }),
  LICENCES: licences.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
};
const template = await readFile("page/index.html", "utf8");
const page = template.replace(/\/\* ([A-Z]+) \*\//g, (_, name) => parts[name]);
await writeFile("dist/puzzlebase.html", page);
checkSize("dist/puzzlebase.html", Buffer.byteLength(page), MOST_PAGE_BYTES);
