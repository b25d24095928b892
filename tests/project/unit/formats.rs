//! What a format accepts, and what it says of an input or of a line that it does not.

use crate::format::Format;

const GRAPH: &str = "N M\nA_1 A_2 ... A_N\nu_1 v_1\n:\nu_M v_M\n\n2 <= N <= 2*10^5\n\
    N - 1 <= M <= 2*10^5\n1 <= A_i <= 10^9\nu v: connected simple graph on N";
const LIST: &str = "N\nA_1 ... A_N\n\n";
const EDGES: &str = "N M\nrepeat M:\n  u v\n\n";
const QUERIES: &str = "N Q\nrepeat Q:\n";

fn parse(text: &str) -> Format {
    Format::parse("format.txt", text, false).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn objection(format: &Format, input: &str) -> Option<String> {
    format.read(input).err().map(|error| error.to_string())
}

fn assert_sorts(format: &Format, fitting: &[&str], unfitting: &[&str]) {
    for input in fitting {
        assert_eq!(objection(format, input), None, "{input}");
    }
    for input in unfitting {
        assert!(objection(format, input).is_some(), "{input} fits");
    }
}

fn check(text: &str, fitting: &[&str], unfitting: &[&str]) {
    assert_sorts(&parse(text), fitting, unfitting);
}

fn mistake(text: &str) -> String {
    Format::parse("format.txt", text, false).err().expect(text).to_string()
}

#[test]
fn lists_have_the_length_that_their_subscripts_give() {
    check("N\nA_1 A_2 ... A_N", &["2 5 6", "0", "1\n\nword"], &["2 5", "1 5 6", "x 1", "-1"]);
    check("N\nA_0 ... A_{N-1}", &["2 5 6"], &["2 5"]);
    check("N\nP_2 ... P_N", &["3 1 1"], &["3 1 1 1"]);
    check("N\nA_1 ... A_{2N}", &["1 5 6"], &["1 5"]);
    check("K B_1 ... B_K x", &["2 5 6 7"], &["2 5 6"]);
    check("N\nx_1 y_1 ... x_N y_N", &["2 1 2 3 4"], &["2 1 2"]);
}

#[test]
fn rows_matrices_and_blocks_repeat() {
    check("M\nu_1 v_1\nu_2 v_2\n...\nu_M v_M", &["1 5 6"], &["2 5 6"]);
    check("H W\na_{11} ... a_{1W}\n:\na_{H1} ... a_{HW}", &["2 3 1 2 3 4 5 6"], &["2 3 1 2 3"]);
    check("N\nK_1 a_{1,1} ... a_{1,K_1}\n:\nK_N a_{N,1} ... a_{N,K_N}", &["2 1 7 0"], &["2 1 7 1"]);
    check("T\nrepeat T:\n  N\n  repeat N - 1:\n    u v", &["2 1 2 5 6"], &["2 2 5 6"]);
    check("repeat:\n  a b\n0 0", &["1 2 3 4 0 0"], &["1 2 3 4", "1 2 3 0 0"]);
    check("Q\nrepeat Q:\n  1 p x | \"pop\"", &["2 pop 1 5 6"], &["1 2 5 6", "1 1 5"]);
}

#[test]
fn comparisons_chain_and_list() {
    check("N l r\n\n1 <= l < r <= N", &["2 1 2"], &["2 2 2", "2 0 1", "2 1 3"]);
    check("N Q\n\n1 <= N, Q <= 9", &["1 9"], &["0 9", "1 10"]);
    check("a b\n\na != b\na * b < 7\na % 2 = 0", &["2 3"], &["2 2", "2 4", "1 3"]);
    check("a b\n\n|a - b| <= min(a, 2^3) / 2", &["20 16"], &["20 15"]);
    check("a\n\n-2^63 <= a < 2^64", &["18446744073709551615"], &["18446744073709551616"]);
    check("N\nP_2 ... P_N\n\n1 <= P_i < i", &["3 1 2"], &["3 2 1", "3 1 3"]);
    check("N\nA_1 ... A_N\nB_1 ... B_N\n\nA_i <= B_i", &["2 1 5 1 5"], &["2 1 5 5 1"]);
    check("T\nrepeat T:\n  N\n\n0 <= N\nsum N <= 5", &["2 2 3"], &["2 3 3"]);
}

#[test]
fn a_value_that_may_be_absent_does_not_bound_the_others() {
    let forms = format!("{QUERIES}  1 i | 2 u\n\n1 <= N, Q <= 9\n1 <= i <= N-1\n1 <= u <= N");
    check(&forms, &["1 1  2 1", "2 1  1 1"], &["1 1  1 1", "2 1  1 2", "0 1  2 1"]);
    check(&format!("{EDGES}1 <= N\n0 <= M\n1 <= u < v <= N"), &["1 0"], &["1 1  1 1"]);
    check("N\nrepeat N - 1:\n  u v\n\n1 <= N <= 9\n1 <= u < v <= N", &["1"], &["2  2 1"]);
    let upper = format!("{QUERIES}  1 x | 2\n\n1 <= N <= 9\nN <= x <= 5");
    check(&upper, &["9 1  2"], &["9 1  1 5"]);
    let shared = format!("{QUERIES}  1 l | 2 l r\n\n1 <= l <= N <= 9\n1 <= l < r <= N");
    check(&shared, &["3 1  1 3"], &["3 1  2 3 3"]);
    let shared = format!("{QUERIES}  1 l | 2 l r\n\n1 <= l <= 3\nl < r <= N");
    check(&shared, &["3 1  1 3"], &["3 1  2 3 3"]);
}

#[test]
fn a_chain_gives_a_bound_that_nothing_else_gives() {
    check(&format!("{LIST}1 <= A_i <= N <= 9"), &["1 1"], &["0"]);
    let two_offers = format!("{QUERIES}  1 i | 2 u\n\n1 <= i <= N-1\n1 <= u <= N <= 9");
    check(&two_offers, &["1 1  2 1"], &["0 0"]);
    let two_offers = format!("{QUERIES}  1 x | 2 y\n\nN <= x <= 5\nN <= y <= 7");
    check(&two_offers, &["7 1  2 7"], &["8 0"]);
    check(
        &format!("{QUERIES}  1 l | 2 l r\n\n1 <= l <= r <= N <= 9"),
        &["3 1  1 3"],
        &["3 1  1 4"],
    );
}

#[test]
fn a_name_in_a_form_is_distinct_within_that_form() {
    let text = format!("{QUERIES}  1 x | 2 y | 3\n\nx: distinct");
    check(&text, &["0 4  1 5  2 5  3  1 6", "0 3  2 5  2 5  1 5"], &["0 3  1 5  3  1 5"]);
    check(&format!("{text}\n1 <= x <= 9"), &["0 2  3  1 1"], &["0 2  1 1  1 1"]);
    let pairs = format!("{QUERIES}  1 x y | 2\n\nx y: distinct");
    check(&pairs, &["0 3  1 5 6  2  1 5 7"], &["0 3  1 5 6  2  1 5 6"]);
    check("T\nrepeat T:\n  repeat 2:\n    1 x | 2\n\nx: distinct", &["2  1 5 2  2 1 5"], &[]);
}

#[test]
fn an_integer_that_is_too_long_is_called_that() {
    let said = objection(&parse("N\n\nN is an integer."), &"9".repeat(50)).unwrap();
    assert!(said.ends_with("which is not within 64 bits"), "{said}");
}

#[test]
fn a_round_past_the_bound_is_pointed_out() {
    let format = parse("repeat up to 2:\n  x");
    assert_eq!(
        objection(&format, "7\n8\n9\n").unwrap(),
        "line 3 of the input does not fit format.txt, line 1, `repeat up to 2:`: \
        round 3 starts here"
    );
}

#[test]
fn the_spellings_of_statements_mean_the_same() {
    for bound in ["2*10^5", "2 × 10^5", "2e5", "200,000", "2 \\times 10^{5}"] {
        for line in [format!("- $1 \\leq N \\le {bound}$"), format!("{bound} ≥ N ≧ 1")] {
            check(&format!("$N$\n\n{line}"), &["1", "200000"], &["0", "200001"]);
        }
    }
    check("N\na_{11} ... a_{1N}\n:\na_{N1} ... a_{NN}\n\n1 \\le a _ {ij}", &["1 1"], &["1 0"]);
    check("N\nA_1 \\ldots A_N\nB_1\n\\vdots\nB_N\n\nA_i ≠ B_i", &["1 1 2"], &["1 1 1"]);
}

#[test]
fn properties_hold_for_a_list() {
    check(&format!("{LIST}A: distinct"), &["3 2 1 3"], &["3 2 1 2"]);
    check(&format!("{LIST}A: sorted"), &["3 1 1 3"], &["3 1 3 2"]);
    check(&format!("{LIST}A: increasing"), &["2 1 3"], &["2 1 1"]);
    check(&format!("{LIST}A: permutation"), &["3 2 3 1"], &["3 0 1 2", "3 1 1 2", "2 1 3"]);
    check(&format!("{LIST}0 <= A_i\nA: permutation"), &["3 2 0 1"], &["3 1 2 3"]);
    check(&format!("{EDGES}u v: distinct"), &["0 2 1 2 2 1"], &["0 2 1 2 1 2"]);
}

#[test]
fn distinct_values_may_share_their_low_bits() {
    let (bit_32, bit_64) = (1i128 << 32, 1i128 << 64);
    let list = format!("{LIST}-10^20 <= A_i <= 10^20\nA: distinct");
    check(&list, &[&format!("2 0 {bit_64}")], &[&format!("2 {bit_64} {bit_64}")]);
    let pairs = format!("{EDGES}u v: distinct");
    let fitting = format!("0 5  0 -1  -1 -1  0 0  0 {bit_32}  1 0");
    check(&pairs, &[&fitting], &[&format!("0 2  0 {bit_32}  0 {bit_32}")]);
}

#[test]
fn each_kind_of_graph_is_told_from_the_others() {
    let path = "3 2  1 2  3 2";
    let apart = "4 3  1 2  2 3  3 1";
    let both_ways = "2 2  1 2  2 1";
    let looped = "3 2  1 1  2 3";
    let triangle = "3 3  1 2  2 3  1 3";
    let graph = |kind: &str| format!("{EDGES}u v: {kind} on N");
    check(&graph("tree"), &[path], &[apart, triangle, looped, "2 1  1 3"]);
    check(&graph("simple graph"), &[path, apart, triangle], &[both_ways, looped]);
    check(&graph("connected simple graph"), &[path, triangle], &[apart, both_ways]);
    check(&graph("simple digraph"), &[apart, both_ways], &[looped, "3 2  1 2  1 2"]);
    check(&graph("DAG"), &[path, triangle], &[apart, both_ways]);
    check(&graph("DAG"), &["900000000 2  1 900000000  5 1"], &["9 4  9 1  1 2  2 3  3 1"]);
    check(&format!("{EDGES}0 <= u, v\nu v: tree on N"), &["2 1  0 1"], &["2 1  1 2"]);
}

#[test]
fn strings_words_and_reals() {
    check("N\nS\n\nS: letters a-c0\n|S| = N", &["3 a0c"], &["3 a0d", "2 a0c"]);
    let grid = "H\nS_1\n:\nS_H\n\nS: letters .#, one S, one G";
    check(grid, &["2 .S G#"], &["2 .S .#", "2 SS G#", "2 .S GS"]);
    check(
        "S x y\n\n|S| = 2\n|x| <= 2\n1 <= |y|\ny <= 9",
        &["99 -2 -5"],
        &["2 0 1", "99 3 1", "99 0 0"],
    );
    check("op\n\nop: one of push pop", &["pop"], &["top"]);
    check("x\n\nx: 2 decimals\n-1 <= x < 0.5", &["0.49", "-1", "0.1"], &["0.5", "0.001", "-1.01"]);
}

#[test]
fn small_bounds_do_not_hold_for_a_case() {
    let format = parse("N\n\nN <= 9\nsmall: N <= 3");
    assert_sorts(&format, &["9"], &["10"]);
    assert!(format.is_small("3") && !format.is_small("4"));
}

#[test]
fn a_function_has_literals_and_no_lengths() {
    let function = |text| Format::parse("format.txt", text, true).unwrap();
    let list = function("A_1 ... A_N\nk\n\n1 <= k <= N");
    assert_sorts(&list, &["[5, 6]\n2", "nums = [5,6], k = 1"], &["[5,6]\n3", "5\n1", "[5]"]);
    let matrix = function("a_{1,1} ... a_{1,W}\n:\na_{H,1} ... a_{H,W}");
    assert_sorts(&matrix, &["[[1,2],[3,4]]", "[]"], &["[[1,2],[3]]", "[1,2]"]);
    let rows = function("n\nu_1 v_1\n:\nu_{n-1} v_{n-1}\nw_1\n:\nw_K\n\nw: letters a-z");
    assert_sorts(&rows, &["2\n[[1,2]]\n[\"ab\"]"], &["3\n[[1,2]]\n[\"ab\"]", "2\n[[1,2]]\n[1]"]);
}

#[test]
fn an_input_that_does_not_fit_gets_its_line_and_the_constraint() {
    let format = parse(GRAPH);
    assert_eq!(
        objection(&format, "2 1\n5 0\n1 2\n").unwrap(),
        "line 2 of the input does not fit format.txt, line 9, `1 <= A_i <= 10^9`: A is 0"
    );
    let repeated = objection(&format, "3 3\n1 1 1\n1 2\n2 3\n2 1\n").unwrap();
    assert!(repeated.starts_with("line 5 of the input does not fit format.txt, line 10, `u v: "));
}

#[test]
fn blocks_start_where_the_format_says() {
    let format = parse("T\nrepeat T:\n  N\n  repeat N:\n    x");
    assert_eq!(format.read("2\n2\n7\n1\n\n1\n7\n").unwrap().block_lines, Some(vec![2, 6]));
    assert_eq!(parse("N\nA_1 ... A_N").read("2\n7\n7\n").unwrap().block_lines, None);
}

#[test]
fn a_mistake_gets_its_line_and_the_nearest_valid_form() {
    let mistakes = [
        (format!("{LIST}A: distnct"), 4, "the nearest is `distinct`"),
        (format!("{EDGES}u v: tree"), 5, "the nearest is `tree on N`"),
        (format!("{LIST}1 <= n <= 9"), 4, "the nearest is `N`"),
        (format!("{LIST}All values are primes."), 4, "such as `1 <= l < r <= N`"),
        (format!("{LIST}A_i < A_{{i+1}}"), 4, "`A_i` for every element"),
        (format!("{LIST}A_i != A_j"), 4, "`A: distinct`"),
        (format!("{LIST}5 <= N\nN <= 4"), 5, "no value for `N`"),
        ("# a comment\nN\n1 <= N <= 9".into(), 3, "an empty line before the constraints"),
        ("N\nA_1 ... B_N".into(), 2, "`A_1 A_2 ... A_N`"),
        ("N\nu_1 v_1\n:\nu_N".into(), 3, "`u_1 v_1`, `:` and `u_M v_M`"),
        ("N\nrepeat N\n  x".into(), 2, "`repeat N:`"),
        ("N\nrepeat N:\nx".into(), 2, "indent"),
        ("A_1 ... A_N\nN".into(), 1, "`N` is not in the layout"),
        (format!("{QUERIES}  1 x | 2 x\n\nx: distinct"), 5, "`1 x | 2 y`"),
        (format!("{QUERIES}  1 x | 2 y\n\nx: sorted"), 5, "`x: distinct`"),
        (format!("{QUERIES}  1 x | 2 y\n\nx y: distinct"), 5, "columns of the same rows"),
        ("H W\n\nHW <= 9".into(), 3, "write `H * W`"),
        ("a x | b y".into(), 1, "`1 p x | 2 l r`"),
    ];
    for (text, line, advice) in mistakes {
        let said = mistake(&text);
        assert!(said.starts_with(&format!("format.txt, line {line}: ")), "{text}\n{said}");
        assert!(said.contains(advice), "{text}\n{said}");
    }
}

#[test]
fn size_and_nesting_have_limits() {
    assert!(mistake(&"x\n".repeat(201)).ends_with("line 201: a format has at most 200 lines"));
    assert!(mistake(&format!("x\n\nx < {}", "(".repeat(300))).contains("at most 300 characters"));
    assert!(mistake(&format!("x\n\n{}x", "x <= ".repeat(24))).contains("at most 24 terms"));
    let nested = |depth: usize| -> String {
        let heads: String = (0..depth).map(|level| " ".repeat(level) + "repeat 1:\n").collect();
        heads + &" ".repeat(depth) + "x"
    };
    check(&nested(8), &["5"], &["5 5"]);
    assert!(mistake(&nested(9)).ends_with("line 9: `repeat` nests at most 8 deep"));
    assert!(objection(&parse("N\nrepeat N:\n  x"), "1000000000000000000 1").is_some());
}
