import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["module/**", "page/**", "tests/**"], languageOptions: { globals: globals.browser } },
  // Options are read from `arguments`, with any that follow; the parameter is there for the types.
  {
    files: ["module/**"],
    rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^options$" }] },
  },
  { files: ["*.js", "tests/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/*.spec.cjs"], languageOptions: { globals: globals.jest } },
];
