//! The source has the shape that docs/architecture.md gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

const GAMES: [&str; 5] = ["gounki", "awale", "morpion", "mastermind", "demineur"];

/// From the bottom up. Modules of one layer do not know each other.
const LAYERS: [&[&str]; 11] = [
    &["game", "random", "i18n"],
    &["error", "record"],
    &["terminal", "threads"],
    &["storage"],
    &["cli"],
    &["search"],
    &["learn"],
    &["session"],
    &["play"],
    &GAMES,
    &["launcher"],
];

/// A module's path from the root of the crate.
type Module = Vec<String>;

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn files(path: PathBuf) -> Vec<PathBuf> {
    match std::fs::read_dir(&path) {
        Ok(entries) => entries
            .flat_map(|entry| files(entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path],
    }
}

/// Each module of the library, with its code: no comments, no unit tests.
fn modules() -> BTreeMap<Module, String> {
    let mut modules = BTreeMap::new();
    for file in files(src()) {
        let name = file.strip_prefix(src()).unwrap().to_str().unwrap();
        let Some(name) = name.strip_suffix(".rs") else {
            continue;
        };
        if name == "lib" || name.starts_with("bin/") || name.ends_with("/tests") {
            continue;
        }
        let text = std::fs::read_to_string(&file).unwrap();
        let code = text
            .lines()
            .take_while(|&line| line != "mod tests {")
            .filter(|line| !line.trim_start().starts_with("//"));
        let path = name.trim_end_matches("/mod").split('/').map(str::to_owned);
        modules.insert(path.collect(), code.collect::<Vec<_>>().join("\n"));
    }
    assert!(modules.len() > 200);
    modules
}

/// For each module, the others that it names by a path.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let modules = modules();
    let mut imports = BTreeMap::new();
    for (module, code) in &modules {
        let mut used = BTreeSet::new();
        let parent = &module[..module.len() - 1];
        for (root, base) in [
            ("crate::", &[][..]),
            ("super::", parent),
            ("self::", module),
        ] {
            for rest in code.split(root).skip(1) {
                let end =
                    rest.find(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
                let (path, tail) = rest.split_at(end.unwrap_or(rest.len()));
                let list = tail
                    .strip_prefix('{')
                    .map_or("", |list| list.split('}').next().unwrap());
                for leaf in list.split(',') {
                    let mut target = base.to_vec();
                    target.extend(
                        format!("{path}{}", leaf.trim())
                            .split("::")
                            .map(str::to_owned),
                    );
                    while !modules.contains_key(&target) && target.pop().is_some() {}
                    used.insert(target);
                }
            }
        }
        used.retain(|target| !target.is_empty() && target != module);
        imports.insert(module.clone(), used);
    }
    assert!(imports.values().flatten().count() > 1000);
    imports
}

#[test]
fn a_module_imports_only_from_the_layers_below() {
    let height = |module: &Module| {
        let layer = LAYERS.iter().position(|layer| layer.contains(&&*module[0]));
        layer.unwrap_or_else(|| panic!("{module:?} is in no layer"))
    };
    for (module, used) in imports() {
        for other in used.iter().filter(|other| other[0] != module[0]) {
            assert!(height(other) < height(&module), "{module:?} uses {other:?}");
        }
    }
}

#[test]
fn rules_are_pure() {
    let is_rules = |module: &Module| {
        module.get(1).is_some_and(|part| part == "rules") && GAMES.contains(&&*module[0])
    };
    for (module, used) in imports().into_iter().filter(|(module, _)| is_rules(module)) {
        for other in used {
            let is_plain =
                ["game", "random"].contains(&&*other[0]) || other == ["record", "history"];
            assert!(is_plain || is_rules(&other), "{module:?} uses {other:?}");
        }
    }
    for (module, code) in modules().iter().filter(|(module, _)| is_rules(module)) {
        for effect in ["std::fs", "std::io", "std::env", "std::time", "print"] {
            assert!(!code.contains(effect), "{module:?} uses {effect}");
        }
    }
}

#[test]
fn no_two_files_import_each_other() {
    let imports = imports();
    let mut circles = Vec::new();
    for (module, used) in &imports {
        // A folder's `mod.rs` and the files in it are one unit.
        for other in used
            .iter()
            .filter(|other| module < other && !other.starts_with(module))
        {
            if imports[other].contains(module) {
                circles.push([module.join("/"), other.join("/")]);
            }
        }
    }
    // A back end starts jobs, and a job ends by acting on its back end.
    assert_eq!(circles, [["session/backend", "session/job"]]);
}

#[test]
fn the_five_folders_have_the_same_entries() {
    for game in GAMES {
        let entries = std::fs::read_dir(src().join(game)).unwrap();
        let found: BTreeSet<_> = entries
            .map(|entry| {
                entry
                    .unwrap()
                    .path()
                    .file_stem()
                    .unwrap()
                    .to_str()
                    .unwrap()
                    .to_owned()
            })
            .collect();
        let mut expected = vec![
            "mod", "rules", "formats", "coach", "view", "program", "messages",
        ];
        match game {
            "demineur" | "mastermind" => expected.push("solver"),
            _ => expected.extend(["engine", "learn"]),
        }
        assert_eq!(
            found,
            expected.into_iter().map(str::to_owned).collect(),
            "{game}"
        );
    }
    for (module, code) in modules() {
        assert!(!code.trim().is_empty(), "{module:?} is empty");
    }
}

#[test]
fn no_static_holds_a_console() {
    for (module, code) in modules() {
        let mut statics = code
            .lines()
            .filter(|line| line.split_whitespace().any(|word| word == "static"));
        assert!(!statics.any(|line| line.contains("Console")), "{module:?}");
    }
}
