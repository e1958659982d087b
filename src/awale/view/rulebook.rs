//! The rules as `--rules` tells them. The diagrams are real moves, drawn by the real view.

use super::board::Picture;
use crate::awale::rules::board::House;
use crate::awale::rules::position::Position;
use crate::awale::rules::variant::Rule;
use crate::game::Side;
use crate::i18n::{Lang, Localize, Phrase, messages};
use crate::terminal::rulebook::Rulebook;
use crate::terminal::style::{self, DisplayOptions, Line};

/// One rule, and the position and house of South that show it.
struct Chapter {
    title: Phrase,
    text: Phrase,
    example: Option<(&'static str, usize)>,
}

const BOARD: Chapter = Chapter {
    title: Phrase::new("Awalé", "L'Awalé"),
    text: Phrase::new(
        "Each player owns a row of six houses, with four seeds in each, and a store for captured \
         seeds. South (J1) moves first. Whoever captures 25 of the 48 seeds wins.",
        "Chaque joueur possède une rangée de six cases, de quatre graines chacune, et un grenier \
         pour ses prises. Sud (J1) commence. Le premier à prendre 25 des 48 graines gagne.",
    ),
    example: None,
};

const SOWING: Chapter = Chapter {
    title: Phrase::new("Sowing", "Semer"),
    text: Phrase::new(
        "Type the number of one of your houses, 1 to 6. Its seeds are lifted and dropped one by \
         one in the following houses, as the arrows show. With 12 seeds or more the sowing goes \
         right round the board, and jumps the house that it came from.",
        "Tapez le numéro d'une de vos cases, de 1 à 6. Ses graines sont ramassées puis semées une \
         à une dans les cases suivantes, dans le sens des flèches. À partir de 12 graines, le \
         semis fait le tour du plateau et saute sa case de départ.",
    ),
    example: Some(("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", 5)),
};

const CAPTURING: Chapter = Chapter {
    title: Phrase::new("Capturing (rule: abapa)", "Prendre (règle : abapa)"),
    text: Phrase::new(
        "If the last seed falls in the opponent's row and makes 2 or 3 there, you capture them. \
         You capture the house before it too if it holds 2 or 3, and so on back along that row.",
        "Si la dernière graine tombe chez l'adversaire et y fait 2 ou 3 graines, vous les prenez. \
         Vous prenez aussi la case précédente si elle en compte 2 ou 3, et ainsi de suite le \
         long de sa rangée.",
    ),
    example: Some(("5-0-6-3-5-0-4-1-2-1-7-6-4-4-S", 5)),
};

const GRAND_SLAM: Chapter = Chapter {
    title: Phrase::new("Grand slam", "Grand chelem"),
    text: Phrase::new(
        "A move that would capture all of the opponent's seeds is allowed, but captures nothing.",
        "Un coup qui prendrait toutes les graines de l'adversaire est permis, mais ne prend rien.",
    ),
    example: Some(("1-0-0-0-0-2-1-2-0-0-0-0-21-21-S", 6)),
};

const CAPTURING_ANYWHERE: Chapter = Chapter {
    title: Phrase::new(
        "Capturing (rule: coursework)",
        "Prendre (règle : coursework)",
    ),
    text: Phrase::new(
        "If the last seed makes 2 or 3 in any house, yours included, you capture them. You \
         capture the house before it too if it holds 2 or 3, and so on, back to house A at most. \
         You may capture all of the opponent's seeds.",
        "Si la dernière graine fait 2 ou 3 graines dans une case, même l'une des vôtres, vous les \
         prenez. Vous prenez aussi la case précédente si elle en compte 2 ou 3, et ainsi de \
         suite, jusqu'à la case A au plus. Vous pouvez prendre toutes les graines adverses.",
    ),
    example: Some(("5-0-3-1-2-1-4-6-5-1-7-5-4-4-S", 3)),
};

const FEEDING: Chapter = Chapter {
    title: Phrase::new("Feeding", "Nourrir"),
    text: Phrase::new(
        "When the opponent's row is empty, you must play a house that reaches it.",
        "Quand la rangée adverse est vide, vous devez jouer une case qui l'atteint.",
    ),
    example: None,
};

const ENDINGS: Chapter = Chapter {
    title: Phrase::new("The end", "La fin"),
    text: Phrase::new(
        "The game ends when a store holds 25 seeds; when a position comes back with the same \
         player to move (repetition); or when the player to move has no legal move (starvation). \
         In the last two cases each player adds their own row to their store. The larger store \
         wins, and 24 to 24 is a draw.",
        "La partie se termine quand un grenier compte 25 graines ; quand une position revient avec le \
         même joueur au trait (répétition) ; ou quand le joueur au trait n'a aucun coup permis \
         (famine). Dans ces deux derniers cas, chacun ajoute sa rangée à son grenier. Le plus \
         gros grenier gagne ; à 24 partout, la partie est nulle.",
    ),
    example: None,
};

const ADVICE: Chapter = Chapter {
    title: Phrase::new("Advice", "Conseils"),
    text: Phrase::new(
        "Your houses with 1 or 2 seeds are the ones in danger. A house of 12 seeds or more \
         threatens empty houses too, on its second lap. Late in the game, keep seeds on your side \
         and play slowly: whoever runs out of moves must give seeds away.",
        "Vos cases de 1 ou 2 graines sont celles qui sont en danger. Une case de 12 graines ou \
         plus menace aussi les cases vides, à son second tour. En fin de partie, gardez vos \
         graines et jouez lentement : qui manque de coups doit céder les siennes.",
    ),
    example: None,
};

messages! {
    example(number: usize, story: &str) =>
        "Before and after: South types {number}, which {story}.",
        "Avant et après : Sud tape {number}, ce qui {story}.";
}

pub(crate) fn rulebook(rule: Rule, display: DisplayOptions) -> Vec<Line> {
    let captures: &[Chapter] = match rule {
        Rule::Abapa => &[CAPTURING, GRAND_SLAM],
        Rule::Coursework => &[CAPTURING_ANYWHERE],
    };
    let chapters: [&[Chapter]; 3] = [&[BOARD, SOWING], captures, &[FEEDING, ENDINGS, ADVICE]];
    let chapters = chapters.into_iter().flatten();
    chapters
        .fold(Rulebook::default(), |book, chapter| {
            chapter.add_to(book, rule, display)
        })
        .into_lines()
}

impl Chapter {
    fn add_to(&self, book: Rulebook, rule: Rule, display: DisplayOptions) -> Rulebook {
        let lang: Lang = display.lang;
        let book: Rulebook = book.chapter(self.title.get(lang), self.text.get(lang));
        let Some((position, number)) = self.example else {
            return book;
        };
        let before: Position = position.parse().expect("the examples are sound");
        let before: Position = before.with_rule(rule);
        let after: Picture = Picture::of_move(&before, House::at(Side::First, number - 1));
        let story: String = after
            .sowing
            .iter()
            .map(|sowing| sowing.localize(lang))
            .collect();
        book.figure(style::beside(
            Picture::of(before).diagram(display),
            &after.diagram(display),
            4,
        ))
        .caption(&example(lang, number, &story))
    }
}
