// Bundles the module and the page around the compiled WebAssembly, whose path is the argument.

import { readFile, writeFile } from "node:fs/promises";
import { build, transform } from "esbuild";

const MOST_PAGE_BYTES = 1_200_000;

/** @type {import("esbuild").BuildOptions} */
const shared = {
  bundle: true,
  format: "esm",
  alias: { "puzzlebase-wasm": process.argv[2] },
  loader: { ".wasm": "base64" },
};
await build({ ...shared, entryPoints: ["module/puzzlebase.js"], outdir: "dist" });

const script = await build({
  ...shared,
  entryPoints: ["page/main.js"],
  minify: true,
  write: false,
});
const style = await transform(await readFile("page/style.css"), { loader: "css", minify: true });
// Functions, because a replacement string gives `$` a meaning.
const page = (await readFile("page/index.html", "utf8"))
  .replace("/* STYLE */", () => style.code)
  .replace("/* SCRIPT */", () => script.outputFiles[0].text);

const bytes = Buffer.byteLength(page);
if (bytes > MOST_PAGE_BYTES) throw new Error(`the page has grown to ${bytes} bytes`);
await writeFile("dist/puzzlebase.html", page);
console.error(`dist/puzzlebase.html: ${bytes} bytes`);
