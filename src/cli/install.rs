//! What `make install` puts beside a program: its manual page and its shell completions.

use super::manual::{Manual, Opt, Value};
use crate::i18n::{Lang, Phrase};

/// The page for section 6 of the manual, in roff.
pub(crate) fn manual_page(manual: &Manual, lang: Lang) -> String {
    let name: &str = manual.name;
    let mut page: String = format!(
        ".\\\" -*- coding: UTF-8 -*-\n.TH {} 6 \"\" \"{}\" \"{}\"\n.SH {}\n{name} \\- {}\n.SH SYNOPSIS\n.B {name}\n[\\fIOPTION\\fR]...\n",
        name.to_uppercase(),
        roff(concat!("Ludothèque ", env!("CARGO_PKG_VERSION"))),
        lang.pick("Games", "Jeux"),
        lang.pick("NAME", "NOM"),
        roff(manual.summary.get(lang)),
    );
    if !manual.games().is_empty() {
        page.push_str(&format!(
            ".br\n.B {name}\n\\fI{}\\fR [\\fIOPTION\\fR]...\n",
            lang.pick("GAME", "JEU")
        ));
    }
    let mut add = |title: Phrase, entries: Vec<(String, Phrase)>| {
        page.push_str(&format!(
            ".SH \"{}\"\n",
            roff(&title.get(lang).to_uppercase())
        ));
        for (term, meaning) in entries {
            page.push_str(&format!(
                ".TP\n\\fB{}\\fR\n\\&{}\n",
                roff(term.trim()),
                roff(meaning.get(lang))
            ));
        }
    };
    for (title, entries) in manual.chapters(lang) {
        add(title, entries);
    }
    add(
        Phrase::new("Exit status", "Code de sortie"),
        vec![
            (
                "0".to_owned(),
                Phrase::new(
                    "the game ended or was left",
                    "la partie est finie ou quittée",
                ),
            ),
            (
                "1".to_owned(),
                Phrase::new(
                    "a bad file or a failed write",
                    "fichier incorrect ou écriture impossible",
                ),
            ),
            (
                "2".to_owned(),
                Phrase::new("bad usage", "ligne de commande incorrecte"),
            ),
        ],
    );
    page
}

fn roff(text: &str) -> String {
    let escape = |letter: char| match letter {
        '\\' => "\\e".to_owned(),
        '-' => "\\-".to_owned(),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}

pub(crate) fn bash_completion(manual: &Manual) -> String {
    let name: &str = manual.name;
    let mut cases: String = String::new();
    for option in manual.options() {
        let action: String = match option.value {
            Value::None => continue,
            Value::Named(_) => String::new(),
            Value::File => "compopt -o default 2>/dev/null".to_owned(),
            Value::OneOf(words) | Value::Often(_, words) => {
                format!("COMPREPLY=($(compgen -W '{}' -- \"$2\"))", words.join(" "))
            }
        };
        cases.push_str(&format!(
            "        {}) {action} ;;\n",
            option.flags().join("|")
        ));
    }
    let flags: String = manual
        .options()
        .flat_map(Opt::flags)
        .chain(manual.games().into_iter().map(str::to_owned))
        .collect::<Vec<String>>()
        .join(" ");
    // After the name of a game, that game's own completion takes over.
    let handover: String = match manual.games().join("|") {
        games if games.is_empty() => games,
        games => format!(
            "    case $COMP_CWORD:${{COMP_WORDS[1]}} in 1:*) ;; *) case ${{COMP_WORDS[1]}} in {games})\n        \
             eval \"$(command {name} \"${{COMP_WORDS[1]}}\" --print bash)\"; \"_${{COMP_WORDS[1]}}\" \"$@\"; return ;;\n    esac ;; esac\n"
        ),
    };
    format!(
        "_{name}() {{\n    COMPREPLY=()\n{handover}    case $3 in\n{cases}        *) COMPREPLY=($(compgen -W '{flags}' -- \"$2\")) ;;\n    esac\n}}\ncomplete -F _{name} {name}\n"
    )
}

pub(crate) fn zsh_completion(manual: &Manual, lang: Lang) -> String {
    let mut script: String = format!("#compdef {}\n\n_arguments", manual.name);
    for option in manual.options() {
        let help: String = option
            .help
            .get(lang)
            .replace('[', "\\[")
            .replace(']', "\\]")
            .replace('\'', "'\\''");
        let action: String = match option.value {
            Value::None => String::new(),
            Value::Named(name) => format!(":{name}: "),
            Value::File => ":file:_files".to_owned(),
            Value::OneOf(words) | Value::Often(_, words) => {
                format!(":value:({})", words.join(" ").replace(':', "\\:"))
            }
        };
        for flag in option.flags() {
            script.push_str(&format!(" \\\n  '{flag}[{help}]{action}'"));
        }
    }
    if !manual.games().is_empty() {
        script.push_str(&format!(
            " \\\n  '1:game:({})' \\\n  '*:: :_normal'",
            manual.games().join(" ")
        ));
    }
    script + "\n"
}
