fn main() -> std::process::ExitCode {
    puzzlebase::cli::main()
}
