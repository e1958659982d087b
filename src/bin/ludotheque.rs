//! The menu of the five games.

fn main() -> std::process::ExitCode {
    ludotheque::launcher::main()
}
