//! Seeded properties of what a format generates, and a fuzz test of its parser.

use crate::format::generate::Generated;
use crate::format::kit::draws::Source;
use crate::format::kit::recording::Recording;
use crate::format::kit::Generator;
use crate::format::Format;
use crate::run::scratch::Scratch;
use crate::support::{attempt, Random};
use std::collections::HashSet;

/// Between them they have all of the notation. The limits are low, so that `max` is quick.
const PROGRAMS: [&str; 16] = [
    "N M\nA_1 A_2 ... A_N\nu_1 v_1\n:\nu_M v_M\n\n2 <= N <= 60\nN - 1 <= M <= 90\n\
     1 <= A_i <= 10^9\nu v: connected simple graph on N",
    "T\nrepeat T:\n  N Q\n  S\n  repeat Q:\n    1 p c | 2 l r\n\n1 <= T <= 20\n1 <= N, Q <= 50\n\
     sum N <= 80\nsum Q <= 80\nS: letters a-z\n|S| = N\nc: letters a-z\n|c| = 1\n1 <= p <= N\n\
     1 <= l <= r <= N\nsmall: N <= 6",
    "N\nrepeat N - 1:\n  u v w\n\n1 <= N <= 70\nu v: tree on N\nu < v\n-5 <= w <= 5",
    "N M\nrepeat M:\n  u v\n\n1 <= N <= 9\n0 <= M <= 99\n0 <= u, v\nu v: DAG on N",
    "M N\nrepeat M:\n  u v\n\n1 <= N <= 7\n0 <= M <= 42\nu v: simple digraph on N",
    "N M\nrepeat M:\n  u v\n\n1 <= N <= 40\n0 <= M <= 60\nu v: simple graph on N",
    "N\nP_1 ... P_N\nQ_2 ... Q_N\n\n1 <= N <= 50\nP: permutation\n1 <= Q_i < i",
    "N\nA_1 ... A_N\nB_1 ... B_N\nC_1 ... C_N\n\n0 <= N <= 30\n1 <= A, B, C <= 30\n\
     A: increasing\nB: sorted\nC: distinct",
    "H W\nS_1\n:\nS_H\n\n1 <= H, W <= 50\n2 <= H * W <= 90\nS: letters .#, one S, one G\n|S| = W",
    "H W\na_{11} ... a_{1W}\n:\na_{H1} ... a_{HW}\n\n1 <= H, W <= 6\na: permutation",
    "N\nx_1 y_1\n:\nx_N y_N\n\n1 <= N <= 9\n-1 <= x, y <= 1\nx y: distinct",
    "repeat:\n  op x\n\"end\"\n\nop: one of push pop\nx: 3 decimals\n-2 <= x < 0.5",
    "a b c\n\n-2^63 <= a < 0\n0 <= b < 2^64\n1 <= c <= 10^6\nc % 7 = 3\na != -b",
    "K N\nA_1 ... A_{2N}\nx\n\n1 <= K <= N <= 30\n1 <= A_i <= 99\nA_i <= x <= 99",
    "N\nK_1 a_{1,1} ... a_{1,K_1}\n:\nK_N a_{N,1} ... a_{N,K_N}\n\n1 <= N <= 9\n0 <= K <= N\n\
     1 <= a <= N\na: distinct",
    "N\nw_1\n:\nw_N\nc_1c_2...c_N\n\n1 <= N <= 6\nw, c: letters ab\n1 <= |w| <= 2\nw: distinct",
];
const FUNCTIONS: [&str; 4] = [
    "A_1 ... A_N\nk\n\n1 <= k <= N <= 30\n-9 <= A_i <= 9",
    "a_{1,1} ... a_{1,W}\n:\na_{H,1} ... a_{H,W}\nr c\n\n1 <= H, W <= 5\n0 <= a <= 1\n\
     0 <= r < H\n0 <= c < W",
    "n\nu_1 v_1\n:\nu_{n-1} v_{n-1}\n\n1 <= n <= 30\nu v: tree on n",
    "s\nw_1\n:\nw_K\n\n0 <= K <= 5\ns, w: letters a\"\\\n0 <= |s|, |w| <= 4",
];

fn formats() -> Vec<(&'static str, Format)> {
    let programs = PROGRAMS.map(|text| (text, Format::parse("program", text, false).unwrap()));
    let functions = FUNCTIONS.map(|text| (text, Format::parse("function", text, true).unwrap()));
    programs.into_iter().chain(functions).collect()
}

/// Every fourth is at `max`, and every fourth above 100.
fn size_of(seed: u64) -> Option<usize> {
    let size = seed as usize * 37 % 100 + 1;
    [None, Some(size), Some(100 + 5 * size), Some(size)][seed as usize % 4]
}

fn generate(format: &Format, seed: u64, size: Option<usize>) -> Result<String, String> {
    let text = format.generate(&mut Generator::with_source(seed, size, Source::Seed));
    text.map(|generated| generated.unwrap().text).map_err(|error| error.to_string())
}

fn replay(format: &Format, draws: Vec<i128>) -> Option<String> {
    let mut random = Generator::with_source(0, None, Source::Replay(draws));
    random.draws.recording = Some(Recording::default());
    Some(format.generate(&mut random).unwrap()?.text)
}

fn numbers(text: &str, seed: u64, size: Option<usize>) -> Vec<i64> {
    let input = generate(&Format::parse("format.txt", text, false).unwrap(), seed, size).unwrap();
    input.split_whitespace().map(|token| token.parse().unwrap()).collect()
}

#[test]
fn what_it_generates_it_accepts_and_reads_back_to_the_same_text() {
    for (text, format) in formats() {
        let mut distinct = HashSet::new();
        for seed in 0..200 {
            let fail = |error: String| panic!("{text}\nseed {seed}: {error}");
            let input = generate(&format, seed, size_of(seed)).map_err(fail).unwrap();
            let reading = format.read(&input).map_err(|error| fail(format!("{input}{error}")));
            assert_eq!(replay(&format, reading.unwrap().draws).as_ref(), Some(&input), "{text}");
            assert!(size_of(seed).is_none() || format.is_small(&input), "{text}\n{input}");
            distinct.insert(input);
        }
        assert!(distinct.len() > 80, "{text}\ngave only {} inputs", distinct.len());
    }
}

fn stretch(format: &Format, case: &str, seed: u64, size: Option<usize>) -> String {
    let scratch = Scratch::new(&std::env::temp_dir()).unwrap();
    let path = scratch.file("case");
    std::fs::write(&path, case).unwrap();
    let mut random = Generator::with_source(seed, size, Source::Seed);
    format.generate_near(Some(&path), &mut random).unwrap().unwrap().text
}

#[test]
fn a_stretched_case_still_fits() {
    for (text, format) in formats() {
        for seed in 0..40 {
            let case = generate(&format, seed, Some(50)).unwrap();
            let input = stretch(&format, &case, seed, size_of(seed));
            assert!(format.read(&input).is_ok(), "{text}\n{case}\n{input}");
        }
    }
}

#[test]
fn a_stretched_case_goes_on_with_one_letter_and_with_one_whole_row() {
    let text =
        "Q\nS\nrepeat Q:\n  1 x | 2 y z\n\n1 <= Q, |S| <= 6\nS: letters a-z\n1 <= x, y, z <= 99";
    let format = Format::parse("format.txt", text, false).unwrap();
    let case = "2\npq\n1 17\n2 38 59\n";
    let inputs: HashSet<String> = (1..=7).map(|seed| stretch(&format, case, seed, None)).collect();
    let firsts = format!("6\npqpppp\n1 17\n2 38 59\n{}", "1 17\n".repeat(4));
    let seconds = format!("6\npqqqqq\n1 17\n2 38 59\n{}", "2 38 59\n".repeat(4));
    assert_eq!(inputs, HashSet::from([firsts, seconds]));
}

#[test]
fn a_stretched_case_reaches_the_limit_where_copies_would_not_fit() {
    let words = "N\nrepeat N:\n  w\n\n1 <= N <= 50\n|w| = 3\nw: letters a-z\nw: distinct";
    let total = "N\nA_1 ... A_N\n\n1 <= N <= 50\n1 <= A_i <= 9\nsum A <= 60";
    for (text, case) in [(words, "2\nabc\nxyz\n"), (total, "2\n9 9\n")] {
        let format = Format::parse("format.txt", text, false).unwrap();
        let mut inputs = (1..=7).map(|seed| stretch(&format, case, seed, None));
        assert!(inputs.any(|input| input.starts_with("50\n")), "{text}");
    }
}

#[test]
fn any_edit_of_the_draws_gives_an_input_that_fits_or_none() {
    let mut random = Random(7);
    for (text, format) in formats() {
        let mut fitting = 0;
        for seed in 0..100 {
            let input = generate(&format, seed, Some(100)).unwrap();
            let mut draws = format.read(&input).unwrap().draws;
            let place = random.below(draws.len());
            match random.below(3) {
                0 => _ = draws.remove(place),
                1 => draws[place] -= 1,
                _ => draws[place] = random.between(-3, 12).into(),
            }
            let Some(edited) = replay(&format, draws) else { continue };
            assert!(format.read(&edited).is_ok(), "{text}\n{edited}");
            fitting += 1;
        }
        assert!(fitting > 50, "{text}\ngave only {fitting} inputs");
    }
}

#[test]
fn a_tree_reaches_every_vertex() {
    let text = "N\nrepeat N - 1:\n  u v\n\n1 <= N <= 40\nu v: tree on N";
    for seed in 0..100 {
        let values = numbers(text, seed, size_of(seed));
        let mut reached = HashSet::from([1]);
        for _ in 0..values[0] {
            for edge in values[1..].chunks(2) {
                if edge.iter().any(|end| reached.contains(end)) {
                    reached.extend(edge);
                }
            }
        }
        assert_eq!(reached, (1..=values[0]).collect(), "{values:?}");
    }
}

#[test]
fn counts_stay_small_but_reach_their_limits_at_max() {
    let list = "N\nA_1 ... A_N\n\n1 <= N <= 500\n1 <= A_i <= 10^9";
    let longest = |text: &str| (0..100).map(|seed| numbers(text, seed, Some(100))[0]).max();
    assert_eq!(longest(list), Some(10));
    assert_eq!(longest(&format!("{list}\nsmall: N <= 40")), Some(40));
    assert!((1..=7).all(|seed| numbers(list, seed, None)[0] == 500));
    assert!((0..30).any(|seed| numbers(list, seed, Some(100))[1] == 1_000_000_000));
}

#[test]
fn at_max_a_sum_is_used_up_by_one_test_and_by_many() {
    let text =
        "T\nrepeat T:\n  N\n  A_1 ... A_N\n\n1 <= T <= 100\n1 <= N <= 900\nsum N <= 900\nA = 0";
    let mut tests = Vec::new();
    for seed in 1..=7 {
        let values = numbers(text, seed, None);
        assert_eq!(values[1..].iter().sum::<i64>(), 900);
        tests.push(values[0]);
    }
    assert!(tests.contains(&1) && tests.contains(&100), "{tests:?}");
}

#[test]
fn what_cannot_be_generated_is_an_error_that_names_its_line() {
    let errors = [
        ("N\nA_1 ... A_N\n\n1 <= N <= 5", "line 2, `A_1 ... A_N`: `A` needs two bounds"),
        ("S\n\n1 <= |S| <= 5", "line 1, `S`: `S` is a string, and needs letters"),
        ("N\n\n1 <= N <= 99\nN * N % 4 = 2", "line 4, `N * N % 4 = 2`: drawing again did not"),
        ("N\nA_1 ... A_N\n\n1 <= N <= 10^9\nA = 1", "more than 20000000 values"),
    ];
    for (text, expected) in errors {
        let format = Format::parse("format.txt", text, false).unwrap();
        let said = generate(&format, 1, None).unwrap_err();
        assert!(said.contains(expected), "{said}");
    }
}

/// Moves, drops or replaces a few pieces of the text.
fn mangled(text: &str, random: &mut Random) -> String {
    let scraps: Vec<&str> =
        "\n|\n\n|\n  |...|:|_|{|}|(|)|,|^|-|*|/|%|0|2|i|N|\"|é|repeat|sum|10^30|1e-9|\
        <|=|!=|min(|.|_{i,j}|\\"
            .split('|')
            .chain(["|"])
            .collect();
    let mut pieces: Vec<&str> =
        text.split_inclusive(|letter: char| !letter.is_alphabetic()).collect();
    for _ in 0..=random.below(3) {
        let place = random.below(pieces.len());
        match random.below(4) {
            0 => _ = pieces.remove(place),
            1 => pieces[place] = random.pick(&pieces),
            2 => pieces[place] = random.pick(&scraps),
            _ => pieces.insert(place, random.pick(&scraps)),
        }
    }
    pieces.concat()
}

/// Gives whether the text is a format.
fn use_as_format(text: &str, is_function: bool, sample: &str, seed: u64) -> bool {
    let format = match Format::parse("format.txt", text, is_function) {
        Ok(format) => format,
        Err(error) => {
            assert!(error.to_string().starts_with("format.txt, line "), "{error}");
            return false;
        }
    };
    _ = format.read(sample);
    let mut random = Generator::with_source(seed, Some(30), Source::Seed);
    random.draws.most = 300;
    if let Ok(Some(Generated { text: input, .. })) = format.generate(&mut random) {
        format.read(&input).unwrap_or_else(|error| panic!("{input}{error}"));
    }
    true
}

#[test]
fn a_mangled_format_is_a_mistake_with_a_line_or_else_a_format_that_works() {
    let mut random = Random(11);
    let mut accepted = 0;
    for (original, format) in formats() {
        let is_function = FUNCTIONS.contains(&original);
        for seed in 0..500 {
            let sample = generate(&format, seed, Some(30)).unwrap();
            let text = mangled(original, &mut random);
            match attempt(|| use_as_format(&text, is_function, &sample, seed)) {
                Ok(is_format) => accepted += usize::from(is_format),
                Err(panic) => panic!("{text}\nseed {seed}: {panic}"),
            }
        }
    }
    assert!(accepted > 300, "only {accepted} were formats");
}
