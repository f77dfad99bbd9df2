# Finds a Rust with the WebAssembly target: the one on the PATH, or the one from ./install-rust.

wasm_rust=${XDG_CACHE_HOME:-$HOME/.cache}/puzzlebase/wasm-rust

has_wasm_target() {
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

if ! has_wasm_target && [ -x "$wasm_rust/bin/rustc" ]; then
  PATH=$wasm_rust/bin:$PATH
fi

export CC_wasm32_unknown_unknown=clang AR_wasm32_unknown_unknown=llvm-ar
for_wasm=(--locked --profile web --target wasm32-unknown-unknown)
