//! The `demineur` program.

fn main() -> std::process::ExitCode {
    ludotheque::demineur::main()
}
