//! Gounki at the terminal.

fn main() -> std::process::ExitCode {
    ludotheque::gounki::main()
}
