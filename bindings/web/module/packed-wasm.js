// WebAssembly that is bundled gzipped, where size matters most. Its base64 would gzip far worse.

import { gunzipSync } from "fflate";
import packed from "puzzlebase-packed-wasm";

export default gunzipSync(packed);
