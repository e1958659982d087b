//! Every parser, given inputs that are nearly right. `cargo test` tries a few for each, always the
//! same; `make fuzz` tries new ones for five minutes each.

#[path = "../support/mod.rs"]
mod support;

mod harness;
mod mutation;

use harness::Route::{File, Guest, Requests, Sealed, Typed};
use harness::Seed::{Bytes, Printed, Written};
use harness::{fuzz, text};

const GOUNKI: &str = env!("CARGO_BIN_EXE_gounki");
const AWALE: &str = env!("CARGO_BIN_EXE_awale");
const MORPION: &str = env!("CARGO_BIN_EXE_morpion");
const MASTERMIND: &str = env!("CARGO_BIN_EXE_mastermind");
const DEMINEUR: &str = env!("CARGO_BIN_EXE_demineur");

/// Declares one test for each parser: its program, arguments, route and seeds.
macro_rules! parsers {
    ($($name:ident: $program:expr, $args:expr, $route:expr, $seeds:expr;)*) => {
        $(
            #[test]
            fn $name() {
                fuzz($program, $args, $route, &$seeds);
            }
        )*
    };
}

parsers! {
    gounki_moves: GOUNKI, "-t input --show", File("input"), [
        text("A game\n1) b1-c2 a8-b7 # good\n2. \"c2*d3-e4\",\"b7c6?!\"\n"),
        Written("--match 2 -b r1 -n r1 --turn 2 --seed 1 -s out", "", "out"),
    ];
    gounki_pgn: GOUNKI, "-t input.pgn --show", File("input.pgn"), [
        Written("", "tag White Ada\nb1-c2\na7-b7\nprev\nc7-d6\ncomment a } b\nsign ?!\ns out.pgn\n", "out.pgn"),
    ];
    morpion_pgn: MORPION, "-t input.pgn --show", File("input.pgn"), [
        Written("--size 9 --rule exact", "4 4\n5 5\nprev\n3 3\ncomment c\nresign\ns out.pgn\n", "out.pgn"),
    ];
    gounki_boards: GOUNKI, "-c input --show", File("input"), [
        Written("", "b1-c2\np out\n", "out"),
        Printed("--show", ""),
        Printed("--show --ascii --flip --lang fr", ""),
    ];
    awale_moves: AWALE, "-t input --show", File("input"), [
        text("1. F e 2. B\n"),
        text("4-4-4-4-4-4-4-4-4-4-4-4-0-0-N moves aBc\n"),
        Bytes(include_bytes!("../awale/sample.ogn")),
        text("[Variant \"Oware\"]\n\n1. F {a note} e $1 (1... d 2. A (2. B)) 2. B?! *\n"),
        Written("--match 2 -b r1 -n r1 --rule coursework --seed 1 -s out", "", "out"),
    ];
    awale_positions: AWALE, "-c input --show", File("input"), [
        text("4-4-4-4-4-2-1-2-4-4-4-4-4-3-S\n"),
    ];
    morpion_moves: MORPION, "-t input --show", File("input"), [
        text("1,1 0,2\n2 1\n"),
        text("Title\n# size: 4\n# connect: 3\n# start: O.../..../..../....\n# turn: 1\nb2c2\n"),
        Written("--size 15 --rule exact -b r1 -n r1 --seed 1 -s out.psq", "", "out.psq"),
        Written("--match 2 -b r1 -n r1 --seed 1 -s out", "", "out"),
    ];
    morpion_sgf: MORPION, "-t input --show", File("input"), [
        text("(;GM[4]SZ[9]RU[1]RE[B+R]AB[aa:ab]AW[cc];W[dd]C[\\]](;B[ee])(;B[ff]))(;B[hh])"),
    ];
    morpion_positions: MORPION, "-c input --show", File("input"), [
        text("X..\n.O.\n...\n"),
        Written("--size 9", "4 4\np out\n", "out"),
        text("0 | X |   |   |  3x3, 3 in a row\n1 |   |[O]|   |  X to play\n2 |   |   |   |\n"),
    ];
    openings: MORPION, "--size 15 --openings input --match 1 -b r1 -n r1", File("input"), [
        text("7,7 8,8 6,8\nh8 i9 j10\n"), text("0,0, 1,-1, 2,-2\nh8i9_j10\n"),
    ];
    mastermind_moves: MASTERMIND, "-t input --show", File("input"), [
        text("1123\n2. 4455\n"),
        text("# pegs: bulls-cows\n# digits: 10\n# resigned: true\n0123 1A2B\n2. 4567  0 bulls, 1 cow\n"),
        Written("--seed 5", "1123\n4455\ns out\n", "out"),
        Written("--break", "1 0\n0 1\ns out\n", "out"),
        text(" 1. 1122  1 white, 0 red\n 2. 1344  0 white, 1 red\n"),
        text("  ? ? ?\n1 | 1 1 2  o x . | 1 white, 1 red  digits 1 2 3\n2 | . . . |\nTry 2 of 2.\n"),
    ];
    demineur_moves: DEMINEUR, "-t input --show", File("input"), [
        Written("--plain --seed 5", "4 4\ns out\n", "out"),
    ];
    demineur_layouts: DEMINEUR, "--load input --show", File("input"), [
        text("7x7:0,1,m948f8d9093b10"), text("..*.\n....\n*...\n"),
        text("7x7:0,1,u0040010000020\n"),
        text("2 3\n#..\n...\n1 2\nx.\n0 0\n"), text("  1*\n  11\n    \n"),
        text("+----+\n| 1 *|\n| . .|\n+----+\nBombs: 1\n"),
        Bytes(b"\x04\x03\x00\x02\x02\x00\x00\x02"),
    ];
    demineur_positions: DEMINEUR, "--odds input", File("input"), [
        text("4x3x3\n1HHH\nHH2H\nHFHH\n"),
        text("+---+---+\n| 1 | . |\n+---+---+\nBombs: 1\n"),
    ];
    demineur_hints: DEMINEUR, "--explain input", File("input"), [
        text("5x3x3\n11211\nHHHFH\nHHHHH\n"),
    ];
    demineur_replays: DEMINEUR, "--replay input --review", File("input"), [
        Written("--plain --seed 5 --record out.evf", "4 4\nf 0 0\n8 8\nresign\n", "out.evf"),
        Written("--plain --seed 5 --record out.rawvf", "4 4\nf 0 0\n8 8\nresign\n", "out.rawvf"),
    ];
    demineur_scores: DEMINEUR, "--scores", File(".local/state/ludotheque/demineur-scores.txt"), [
        Bytes(include_bytes!("../demineur/version-1.scores")),
        Bytes(include_bytes!("../demineur/version-2.scores")),
    ];

    gounki_saves: GOUNKI, "--resume --show", File(".local/state/ludotheque/gounki/1.save"), [
        Bytes(include_bytes!("../shared/samples/gounki-1.save")),
        Bytes(include_bytes!("../shared/samples/gounki-2.save")),
    ];
    awale_saves: AWALE, "--resume --show", File(".local/state/ludotheque/awale/1.save"), [
        Bytes(include_bytes!("../shared/samples/awale-1.save")),
        Bytes(include_bytes!("../shared/samples/awale-2.save")),
        text("ludotheque awale save 2\nstart abapa 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S\np1 r3:depth=2\np2 h\n\
              settings time=5\nlegend true\nvalue false\ntutor false\nviewer 1\noffer true\nfirst-side 2\n\
              tag [\"a\",\"b\"]\nmove F\ncomment \"c\"\nvariation\nmove E\nvariation-end\nmove e\n\
              result p1 resignation\nply 2\nend\n"),
    ];
    morpion_saves: MORPION, "--resume --show", File(".local/state/ludotheque/morpion/1.save"), [
        Bytes(include_bytes!("../shared/samples/morpion-1.save")),
        Bytes(include_bytes!("../shared/samples/morpion-2.save")),
    ];
    mastermind_saves: MASTERMIND, "--resume --show", File(".local/state/ludotheque/mastermind/1.save"), [
        Bytes(include_bytes!("../mastermind/version-1.save")),
        Bytes(include_bytes!("../mastermind/version-2.save")),
    ];
    demineur_saves: DEMINEUR, "--resume --show", File(".local/state/ludotheque/demineur/1.save"), [
        Bytes(include_bytes!("../demineur/version-1.save")),
        Bytes(include_bytes!("../demineur/version-2.save")),
    ];

    two_player_archive: MORPION, "--open 1 --show", File(".local/share/ludotheque/morpion/archive/1.game"), [
        Bytes(include_bytes!("../shared/samples/morpion-1.game")),
    ];
    mastermind_archive: MASTERMIND, "--stats", File(".local/share/ludotheque/mastermind/archive/1.game"), [
        Bytes(include_bytes!("../shared/samples/mastermind-1.game")),
    ];
    demineur_archive: DEMINEUR, "--open 1 --review", File(".local/share/ludotheque/demineur/archive/1.game"), [
        Bytes(include_bytes!("../shared/samples/demineur-1.game")),
    ];
    archive_index: AWALE, "--archive", File(".local/share/ludotheque/awale/archive/index"), [
        Bytes(include_bytes!("../shared/samples/awale-1.index")),
    ];
    progress: AWALE, "--stats", File(".local/share/ludotheque/awale/progress"), [
        Bytes(include_bytes!("../shared/samples/awale-1.progress")),
    ];

    gounki_weights: GOUNKI, "--best -b learnt:file=input,nodes=300", Sealed("input"), [
        Written("--learn 1 --model 32 --out out", "", "out"),
        Written("--learn 1 --model tables --out out", "", "out"),
        Bytes(include_bytes!("../shared/samples/gounki-1.weights")),
    ];
    morpion_weights: MORPION, "--size 9 --match 1 -n r1 -b learnt:file=input,nodes=30", Sealed("input"), [
        Written("--learn 1 --out out", "", "out"),
    ];
    awale_agents: AWALE, "--best -b q:file=input", Sealed("input"), [
        Bytes(include_bytes!("../awale/agent-v1.bin")),
        Written("--train 3 --out out", "", "out"),
    ];
    awale_endgames: AWALE, "--match 1 -b r4:nodes=30 -n r4:nodes=30", Sealed(".cache/ludotheque/awale-endgames.bin"), [
        Bytes(include_bytes!("../awale/endgames-v1.bin")),
    ];

    uci_requests: AWALE, "--engine -b r1", Requests, [
        text("uci\nisready\nucinewgame\nposition startpos moves Fe\ngo movetime 5\n\
              position fen 4-4-4-4-4-4-4-4-4-4-4-4-0-0-N moves a\ngo depth 2 wtime 9 btime 9\nstop\nquit\n"),
    ];
    gomocup_requests: MORPION, "--engine -b r1", Requests, [
        text("INFO timeout_turn 50\nSTART 15\nINFO rule 1\nBEGIN\nTURN 0,0\nTAKEBACK 0,0\nRESTART\n\
              BOARD\n7,7,1\n8,8,2\nDONE\nABOUT\nEND\n"),
    ];
    uci_replies: GOUNKI, "--best -b 'engine:cat input'", File("input"), [
        text("id name x\nuciok\nreadyok\ninfo depth 1 score cp 3 pv b2-b3\nbestmove b2-b3 ponder g7-g6\n"),
    ];
    gomocup_replies: MORPION, "--size 15 --best -b 'engine:cat input'", File("input"), [
        text("OK\nMESSAGE hello\nDEBUG 1\n7,7\n"),
    ];

    network_messages: MORPION, "--host 0 -b remote --size 15 --opening swap2 --clock 9+1", Guest, [
        text("name Bob\nhave 0 DIGEST\nseen 0\nsay hello\nping\nask 0 move 7,7\nask 1 offer undo\nask 2 move 7,8\n\
              ask 3 offer draw\nask 4 move 8,8\nask 5 resign\nask 6 offer rematch\nseen 7\npong\nbye\n"),
        text("have 0 DIGEST\nask 0 accept draw\nentry 0 host 5 take 1\nready 5\nterms x\nrefuse version 2\n"),
    ];

    two_player_prompt: AWALE, "-n r1", Typed, [
        text("6\nl\nl 2\nc\nr\nb\ngoto 1.\nplayer 2 h\n3\nv\na\nflip\nsave 'a b'\nresign\nnew\nh\nq\n"),
        text("6\n5\nprev 2\n3\ncomment c\ntag Event e\npromote\nabove\ntree\ngoto #1\nvariation 1\ndelete\nu\nend\n\
              s g.pgn\nload g.pgn\nnew side=2 coursework\n"),
    ];
    mastermind_prompt: MASTERMIND, "--new", Typed, [
        text("1123\n4 4 5 5\nu\nredo\nc\nnew\nh\nq\n"),
        text("1123\ncross 14 @2\npin 3\nd\ncorrect 1 1A2B\nresign\nnew pegs=black-white\n"),
    ];
    demineur_prompt: DEMINEUR, "--plain", Typed, [
        text("4 4\nf 0 0\n?\nu\nredo\n8 8\nnew\nh\nq\n"),
        text("4 4\n?\n?\nresign\nreview\nprev\ngo 1\nnext\nplay\nretry\nnew rows=5 cols=9\n"),
    ];
}
