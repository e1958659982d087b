//! The `awale` program.

fn main() -> std::process::ExitCode {
    ludotheque::awale::main()
}
