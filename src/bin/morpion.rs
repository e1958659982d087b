//! The `morpion` program.

fn main() -> std::process::ExitCode {
    ludotheque::morpion::main()
}
