//! The `mastermind` program.

fn main() -> std::process::ExitCode {
    ludotheque::mastermind::main()
}
