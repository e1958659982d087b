//! Imports point one way, as docs/architecture.md says.

use std::path::{Path, PathBuf};

/// From the bottom up. Modules of one layer do not know each other.
const LAYERS: [&[&str]; 9] = [
    &["game", "random", "i18n"],
    &["error", "record"],
    &["terminal"],
    &["storage", "cli"],
    &["search"],
    &["learn"],
    &["session"],
    &["play"],
    &["gounki", "awale", "morpion", "mastermind", "demineur"],
];

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match std::fs::read_dir(&path) {
        Ok(entries) => entries
            .flat_map(|entry| sources(entry.unwrap().path()))
            .collect(),
        Err(_) => path
            .extension()
            .is_some_and(|extension| extension == "rs")
            .then_some(path)
            .into_iter()
            .collect(),
    }
}

#[test]
fn a_module_imports_only_from_the_layers_below() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (height, layer) in LAYERS.iter().enumerate() {
        for module in *layer {
            let folder = src.join(module);
            for file in sources(if folder.is_dir() {
                folder
            } else {
                folder.with_extension("rs")
            }) {
                let text = std::fs::read_to_string(&file).unwrap();
                let code = text
                    .lines()
                    .filter(|line| !line.trim_start().starts_with("//"));
                for path in code.flat_map(|line| line.split("crate::").skip(1)) {
                    let used = path
                        .split(|letter: char| !letter.is_alphanumeric())
                        .next()
                        .unwrap();
                    let is_below = LAYERS[..height].iter().any(|below| below.contains(&used));
                    assert!(
                        is_below || used == *module,
                        "{} uses crate::{path}",
                        file.display()
                    );
                }
            }
        }
    }
}
