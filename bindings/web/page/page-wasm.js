// The page's own WebAssembly, gzipped. The first board waits for it, so it is not in the script: a
// browser reads plain text sooner, and a recent one decodes base64 itself.

import { gunzipSync } from "fflate";
import { byId } from "./dom.js";

const text = byId("code", HTMLTemplateElement).content.textContent ?? "";

function decodeByLoop() {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

export default gunzipSync(Uint8Array.fromBase64?.(text) ?? decodeByLoop());
