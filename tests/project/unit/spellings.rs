//! How statements spell layouts and constraints, as a browser copies them and as people type them.
//! Each spelling has the meaning that its statement intends, or is refused with a valid form.

use crate::format::Format;

/// A layout, its constraints, inputs that fit, and inputs that do not. ` ; ` separates the inputs.
type Meaning = (&'static str, &'static str, &'static str, &'static str);
/// A layout, its constraints, and the forms that the refusal shows. ` ; ` separates the forms.
type Refusal = (&'static str, &'static str, &'static str);

const LIST: &str = "N\nA_1 ... A_N";
const MATRIX: &str = "H W\na_{1,1} ... a_{1,W}\n:\na_{H,1} ... a_{H,W}";
const EDGES: &str = "N M\nu_1 v_1\n:\nu_M v_M";
const TESTS: &str = "T\nrepeat T:\n  N M";
const LIST_ADVICE: &str = "1 <= A_i <= N";
const LETTERS_ADVICE: &str = "S: letters a-z ; S: letters a-z \",\"";
const CHOICES_ADVICE: &str = "op: one of push pop";
const DIVISION_ADVICE: &str = "floor(N/2) ; N*(N-1)/2 ; 2*K < N";

fn parse(layout: &str, constraints: &str) -> Result<Format, String> {
    let text = format!("{layout}\n\n{constraints}");
    Format::parse("format.txt", &text, false).map_err(|error| error.to_string())
}

fn assert_meanings(table: &[Meaning]) {
    let mut faults = Vec::new();
    for &(layout, constraints, fitting, unfitting) in table {
        let format = match parse(layout, constraints) {
            Ok(format) => format,
            Err(refusal) => {
                faults.push(format!("{layout:?} {constraints:?} is refused: {refusal}"));
                continue;
            }
        };
        for input in fitting.split(" ; ").filter(|input| format.read(input).is_err()) {
            faults.push(format!("{layout:?} {constraints:?} rejects {input:?}"));
        }
        for input in unfitting.split(" ; ").filter(|input| format.read(input).is_ok()) {
            faults.push(format!("{layout:?} {constraints:?} accepts {input:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn assert_refusals(table: &[Refusal]) {
    let mut faults = Vec::new();
    for &(layout, constraints, forms) in table {
        let Err(refusal) = parse(layout, constraints) else {
            faults.push(format!("{layout:?} {constraints:?} is read"));
            continue;
        };
        let shows_forms = forms.split(" ; ").all(|form| refusal.contains(&format!("`{form}`")));
        if !refusal.starts_with("format.txt, line ") || !shows_forms {
            faults.push(format!("{layout:?} {constraints:?} does not show {forms:?}: {refusal}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn layouts_that_are_read() {
    assert_meanings(&[
        ("N K S", "", "1 2 abc", "1 2 ; 1 2 3 4"),
        ("$N$ $M$", "", "1 2", "1"),
        ("x1 y1 x2 y2", "", "1 2 3 4", "1 2 3"),
        ("N\nA_1 A_2 \\ldots A_N", "", "3 7 8 9", "3 7 8"),
        ("n\na_1 a_2 … a_n", "", "1 7", "1 7 8"),
        ("N\nA_1 ⋯ A_N", "", "2 7 8", "2 7"),
        ("N\nA_1 .. A_N", "", "2 7 8", "2 7"),
        ("n\na_1, a_2, \\ldots, a_n", "", "2 7 8", "2 7 ; 2 7,8"),
        ("n\na_1,a_2,\\dotsc,a_n", "", "2 7 8", "2 78"),
        ("N\n{\\rm in}_1\n\\hspace{12pt}\\vdots\n\\mathrm{in}_N", "", "2 7 8", "2 7"),
        ("N\n\\rm user\\_id_1 ... \\text{user\\_id}_N", "", "2 7 8", "2 7"),
        ("Q\nquery_1\n:\nquery_Q", "query_i <= 9", "2 7 8", "2 7 10"),
        ("Q\nop_1 x_1\n:\nop_Q x_Q", "", "1 add 8", "1 add"),
        ("N\nrepeat N:\n  a_1 ... a_i", "", "3 1 2 2 3 3 3", "2 1 2"),
        ("N\nrepeat N - 1:\n  a_{i+1} ... a_N", "", "3 1 1 2", "3 1 1 2 2"),
        ("repeat up to 2:\n  a b\n0 0", "", "1 2 0 0 ; 1 2 3 4 0 0", "1 2 3 4 5 6 0 0"),
        ("N\nA _ 1 A _ 2 \\cdots A _ N", "", "2 7 8", "2 7"),
        ("N\nA_0 A_1 ... A_{N - 1}", "", "2 7 8", "2 7 8 9"),
        ("N\np_2 p_3 \\dots p_N", "", "3 1 1", "3 1 1 1"),
        ("N\nA_1 ... A_{N+1}", "", "1 7 8", "1 7"),
        ("N\nA_1 ... A_{2N}", "", "3 1 2 3 4 5 6", "3 1 2 3"),
        ("N\nA_1 ... A_{2^N}", "", "0 7 ; 2 1 2 3 4", "0"),
        ("N\nA_1 ... A_{N/2}", "", "5 7 8", "5 7 8 9"),
        ("N\nA_1 ... A_N \"-1\"", "", "2 7 8 -1", "2 7 -1"),
        ("K B_1 ... B_K", "", "2 7 8", "2 7"),
        ("N\nx_1 y_1 ... x_N y_N", "", "2 1 2 3 4", "2 1 2"),
        ("M\nu_1 v_1\nu_2 v_2\n\\vdots\nu_M v_M", "", "1 7 8", "2 7 8"),
        ("N\na_1 b_1\n⋮\na_{N-1} b_{N-1}", "", "2 7 8", "1 7 8"),
        ("H W\nA_{1,1} ... A_{1,W}\n:\nA_{H,1} ... A_{H,W}", "", "2 1 7 8", "2 2 7 8"),
        ("H W\nc_{11}...c_{1W}\n:\nc_{H1}...c_{HW}", "", "2 2 ab cd", "2 2 ab c"),
        ("N\nc_1c_2...c_N", "", "3 abc", "3 ab ; 3 a b c"),
        ("N\nrepeat N-1:\n  u v", "", "2 7 8", "2 7 8 9 9"),
        ("repeat:\n  a b\n-1 -1", "", "1 2 -1 -1", "1 2 3 4"),
        ("Q\nrepeat Q:\n  1 p x | 2 l", "", "2 2 7 1 7 8", "1 3 7"),
    ]);
}

#[test]
fn layouts_that_are_refused() {
    assert_refusals(&[
        ("N\nA1 A2 ... AN", "", "A_1 A_2 ... A_N"),
        ("N\nA 1 A 2 … A N", "", "A_1 A_2 ... A_N"),
        ("N\nA₁ A₂ … Aₙ", "", "A_1 A_2 ... A_N"),
        ("N\nA 1\u{200b} A 2\u{200b}", "", "A_i"),
        ("N\nA[1] ... A[N]", "", "A_1 ... A_N"),
        ("N\nA_1 ~ A_N", "", "A_1 ... A_N"),
        ("N\nA_1 A_2 A_N", "", "A_1 ... A_N"),
        ("N\nu_1 v_1\nu_{N-1} v_{N-1}", "", ":"),
        ("M\nu1 v1\n:\nuM vM", "", "u_1 v_1"),
        ("N\nA_0 ... A_N-1", "", "A_{N-1}"),
        ("N\nA_0 ... A_N - 1", "", "A_{N-1} ; A_N \"-1\""),
        ("N\nA_{11} ... A_{1N}\nA_{21} ... A_{2N}", "", "a_{1,1} ... a_{1,N}"),
        ("N\nA_1 ... A_{1/2*N}", "", DIVISION_ADVICE),
        ("N, M", "", "N K"),
        ("Q\nquery_1\n:\nquery_Q", "1 <= x <= 9", "repeat Q: ; 1 p x | 2 l r"),
        ("Q\n\\text{Query}_0\n:\n\\text{Query}_{Q-1}", "Each Query is valid.", "repeat Q:"),
        ("T\n\\mathrm{case}_1\n\\vdots\n\\mathrm{case}_T", "", "repeat T:"),
        ("N\nA_{1,1}\nA_{2,1} A_{2,2}\n:\nA_{N,1} ... A_{N,N}", "", "repeat N: ; a_1 ... a_i"),
        ("N\nD_{1,2} ... D_{1,N}\n:\nD_{N-1,N}", "", "repeat N - 1: ; a_{i+1} ... a_N"),
        ("N\nN is an integer.", "", "N K"),
        ("N\nrepeat up to N:\n  x", "", "repeat up to 100:"),
        ("repeat up to 0:\n  x", "", "repeat up to 100:"),
    ]);
}

#[test]
fn bounds_that_are_read() {
    assert_meanings(&[
        ("N", "1 ≤ N ≤ 100", "1 ; 100", "0 ; 101"),
        ("n", "1≤n≤1000", "1000", "1001"),
        ("N", "1≦N≦50", "50", "51"),
        ("N", "0 ＜ N ＜ 10", "1 ; 9", "0 ; 10"),
        ("N", "- $2 \\leq N \\leq 2 \\times 10^{5}$", "2 ; 200000", "-2 ; 1 ; 200001"),
        ("n", "$1 \\le n \\le 3 \\cdot 10^5$", "300000", "300001"),
        ("n", "1≤n≤2⋅10^5", "200000", "200001"),
        ("N", "1 ≤ N ≤ 100,000", "100000", "100001"),
        ("N", "1 ≤ N ≤ 1,500", "1500", "1501"),
        ("N", "N \\le 200{,}000", "200000", "200001"),
        ("N", "1 \\le N \\le 500\\,000", "500000", "500001"),
        ("N", "1 ≤ N ≤ 1\u{2009}000\u{202f}000", "1000000", "1000001"),
        ("N", "1 ≤ N ≤ 10⁵", "100000", "100001"),
        ("N", "1 ≤ N ≤ 2×10¹²", "2000000000000", "2000000000001"),
        ("N M", "M ≤ N²", "3 9", "3 10"),
        ("N", "1 \\leqslant N \\leqslant 9.", "9", "10"),
        ("\\mathrm{MOD}", "\\text{MOD} \\le 9", "9", "10"),
        ("S", "1 \\le \\lvert S \\rvert \\le 3", "abc", "abcd"),
        ("x", "-1,000 ≤ x ≤ 2,147,483,647", "-1000 ; 2147483647", "-1001 ; 2147483648"),
        ("x", "−10^9 ≤ x ≤ 10^9", "-1000000000", "-1000000001"),
        ("x", "-\u{2009}50 ≤ x ≤ 50", "-50", "-51"),
        ("x", "-2^31 <= x <= 2^31-1", "-2147483648 ; 2147483647", "2147483648"),
        ("x", "0 <= x < 10^9+7", "1000000006", "1000000007"),
        ("x", "0 <= x <= 1e18", "1000000000000000000", "1000000000000000001"),
        ("N", "N <= 105", "105", "106"),
        ("N", "N \\le 109", "109", "110"),
        ("x", "0 ≤ x ≤ 255", "255", "256"),
        ("N", "1 ≤ N ≤ 1024", "1024", "1025"),
        ("N", "1 ≤ N ≤ 2000", "2000", "2001"),
        ("N", "N ≤ 105^2", "11025", "11026"),
        ("N K", "1 <= K <= 2N", "3 6", "3 7"),
        ("N K", "0 ≤ K < 2^N", "3 7", "3 8"),
        ("N", "100 ≥ N ≥ 1", "1 ; 100", "0 ; 101"),
        ("N", "N % 2 == 1", "3", "4"),
        ("u v", "u ≠ v", "1 2", "2 2"),
        ("H W", "H × W ≤ 12", "3 4", "4 4"),
        ("N K", "K \\le \\min(N,100)", "200 100", "200 101 ; 5 6"),
        ("N K", "K <= min(N, 200,000)", "300000 200000", "300000 200001"),
        ("x y", "|x|, |y| ≤ 9", "-9 9", "-10 0 ; 0 10"),
        ("x", "1 <= |x| <= 9\nx: integer", "-9", "0 ; 10 ; a"),
        ("S", "1≤∣S∣≤3", "abc", "abcd"),
        (LIST, "1 \\le A_{i} \\le N", "2 1 2", "2 1 3"),
        (LIST, "A_i + 1 <= N", "2 1 1", "2 1 2"),
        (LIST, "0 <= A_i <= i-1", "2 0 1", "2 1 1"),
        (TESTS, "0 <= N\n∑N ≤ 5", "2 2 9 3 9", "2 3 0 3 0"),
    ]);
}

#[test]
fn bounds_that_are_refused() {
    assert_refusals(&[
        ("n k", "1≤k<n≤2⋅105", "10^5"),
        ("N", "1 ≤ N ≤ 2×105", "10^5"),
        ("N", "1 <= N <= 2*105", "10^5"),
        ("N", "1 ≤ N ≤ 109", "10^9 ; <="),
        ("x", "−1018 <= x", "10^18"),
        ("N", "1 ≤ N < 10100", "10^100"),
        ("n a", "1≤n≤10^5, 1≤a≤109", "10^9"),
        ("x", "0 <= x < 109+7", "10^9"),
        ("x", "0 <= x <= 231-1", "2^31"),
        ("x", "0 ≤ x ≤ 231−1", "2^31"),
        ("x", "0≤x<230", "2^30"),
        ("N r", "0 ≤ r < 2N", "2^N ; 2*N"),
        ("N x", "0≤x<10N", "10^N ; 10*N"),
        ("x", "x: 9 decimals\n10−6 ≤ x ≤ 5", "1e-6"),
        ("N", "small: N ≤ 103", "10^3"),
        ("N", "N <= 10e5", "1e5 ; 10*1e5"),
        ("N", "1≤N≤2×10 5", "10^5"),
        ("N", "1 ≤ N ≤ 100 000", "200000"),
        ("N M", "N \\le 50\\,1 \\le M", "200000"),
        ("x", "x: 6 decimals\n10⁻⁶ ≤ x", "1e-6"),
        ("N M", "1 <= N <= 50\\,100 <= M", "50100 ; 50, 100"),
        ("N", "1 <= N <= 100'000", "1 <= A_i <= 2*10^5"),
        ("x", "- 100 <= x <= 100", "-100 <= x <= 100 ; 100 <= x <= 100"),
        (LIST, "1≤Ai≤N", "A_i"),
        (LIST, "1 <= A(i) <= N", "A_i ; A*i"),
        (LIST, "A_i < A_i+1", "A_{i+1} ; A_i + 1"),
        (LIST, "1 ≤ A_i ≤ 9 (2 ≤ i ≤ N)", "1 <= A_i <= N"),
        (LIST, "A_1 < A_2 < ... < A_N", "A: increasing"),
        ("x", "x = 1-9", "1 <= x <= 9"),
        ("x", "x = 0/1", "x: one of 0 1"),
        ("x", "x = 0 or 1", "x: one of 0 1"),
        ("x", "x ∈ {0, 1}", "x: one of 0 1"),
        ("N M", "N <= 9 and M <= 9", "1 <= N <= 9"),
    ]);
}

#[test]
fn whole_lists_that_are_read() {
    let ragged = "N\nK_1 a_{1,1} ... a_{1,K_1}\n:\nK_N a_{N,1} ... a_{N,K_N}";
    assert_meanings(&[
        (LIST, "1 \\le A_1, A_2, \\ldots, A_N \\le 9", "3 1 9 1", "3 1 1 10 ; 3 0 1 1"),
        (LIST, "N,A_1,...,A_N <= 2", "2 2 2", "3 1 1 1 ; 2 1 3"),
        (LIST, "1 \\le A_i \\le 9 \\ (1 \\le i \\le N)", "2 1 9", "2 1 10"),
        (LIST, "A_i ≤ N(1≤i≤N)", "2 2 2", "2 2 3"),
        (LIST, "A_j <= 9 (j = 1, 2, ..., N)", "1 9", "1 10"),
        (LIST, "A_i <= N(N+1)", "1 2", "1 3"),
        ("N\nA_0 ... A_{N-1}", "A_i <= 9 (0 <= i < N)", "1 9", "1 10"),
        ("N\nP_2 ... P_N", "1 <= P_i < i (1 < i <= N)", "3 1 2", "3 2 2"),
        (EDGES, "$u_i < v_i \\le N$ $(1 \\le i \\le M)$", "2 1 1 2", "2 1 2 2"),
        (MATRIX, "a_{i,j} <= 9 (1 <= i <= H, 1 <= j <= W)", "1 2 9 9", "1 2 9 10"),
        (MATRIX, "a_{i,1}, ..., a_{i,W} <= 9", "2 1 9 9", "2 1 9 10"),
        (ragged, "a_{ij} <= 9 (1 <= i <= N, 1 <= j <= K_i)", "1 1 9", "1 1 10"),
    ]);
}

#[test]
fn parts_of_lists_that_are_refused() {
    assert_refusals(&[
        (LIST, "A_2, ..., A_N <= 9", LIST_ADVICE),
        (LIST, "A_1, ..., A_{N-1} <= 9", LIST_ADVICE),
        (LIST, "A_1, A_3, ..., A_N <= 9", LIST_ADVICE),
        (LIST, "A_1 A_2 ... A_N <= 9", LIST_ADVICE),
        (LIST, "N, A_1 A_2 ... A_N <= 9", LIST_ADVICE),
        (LIST, "A_1 ... A_N <= 9", LIST_ADVICE),
        (LIST, "A_1 + ... + A_N <= 9", LIST_ADVICE),
        (LIST, "A_i <= 9 (1 <= i < N)", LIST_ADVICE),
        (LIST, "A_i <= 9 (i = 1, 3, ..., N)", LIST_ADVICE),
        (LIST, "A_i <= 9 (1 <= N <= 5)", LIST_ADVICE),
        (LIST, "A_i != A_j (i != j)", "A: distinct ; x y: distinct"),
        ("N\nA_1 ... A_N\nB_1 ... B_N", "A_1, ..., A_N < B_1, ..., B_N", LIST_ADVICE),
        ("N A_0\nA_1 ... A_N", "A_i <= 9 (1 <= i <= N)", LIST_ADVICE),
        ("repeat 2:\n  x_1 x_2 x_3", "x_i <= 9 (1 <= i <= 2)", LIST_ADVICE),
        (EDGES, "u_i <= N (1 <= i <= N)", LIST_ADVICE),
        (MATRIX, "a_{i,j} <= 9 (1 <= i, j <= H)", LIST_ADVICE),
    ]);
}

#[test]
fn sentences_that_are_read() {
    assert_meanings(&[
        (LIST, "- All input values are integers.", "2 7 -8", "2 7 0.5 ; 1 a"),
        ("x y", "All values in the input are integers.\nx <= 0.5y", "1 2", "2 2 ; 0.5 2"),
        ("N S", "All values in input are integers.\nS: letters ab", "1 ab", "1 12 ; a ab"),
        ("N S", "$N$ is an integer.", "1 ab", "ab 1"),
        ("value S", "value is an integer", "1 ab", "ab 1"),
        ("A B C S", "A, B, and C are integers.", "1 2 3 x", "1 2 x x ; x 2 3 x"),
        (LIST, "N and A_1, ..., A_N are all integers.", "1 7", "1 x"),
        (LIST, "Each A_i (1 <= i <= N) is an integer.", "1 7", "1 x"),
    ]);
}

#[test]
fn sentences_that_are_refused() {
    assert_refusals(&[
        ("N x", "All input values are integers.\nx: 2 decimals", "N, K: integer"),
        ("S", "All input values are integers.\n1 <= |S|", "S: letters a-z ; S: integer"),
        ("N x", "N is an integer.\n0.5 <= x", "x: 1 decimals"),
        ("N x", "All values except x are integers.", "1 <= l < r <= N"),
        ("N", "N is an integer between 1 and 50.", "N: integer ; 1 <= N <= 100"),
        ("N", "N is even.", "N % 2 = 0"),
        ("N", "N is a prime.", "# ; 1 <= l < r <= N"),
        (LIST, "$A_1, \\dots, A_N$ are all different.", "A: distinct"),
        (LIST, "A_i \\neq A_j if i \\neq j.", "A: distinct"),
        (LIST, "A is a permutation of (1, 2, ..., N).", "A: permutation"),
        (LIST, "A is non-decreasing.", "A: sorted"),
        (EDGES, "(u_i, v_i) \\neq (u_j, v_j) if i \\neq j.", "x y: distinct"),
        (EDGES, "The given graph is a tree.", "u v: tree on N"),
        (EDGES, "The graph is simple and connected.", "u v: connected simple graph on N"),
        (EDGES, "The undirected graph is simple.", "u v: simple graph on N"),
        ("N S", "S consists of N lowercase English letters.", "S: letters a-z"),
        ("N S", "S is a string of length N consisting of `o`.", "S: letters .# ; |S| = N"),
        ("c", "c is `L` or `R`.", "c: one of L R"),
        (TESTS, "The sum of $M$ over all test cases is at most $9$.", "sum M <= 2*10^5"),
    ]);
}

#[test]
fn commas_that_are_read() {
    assert_meanings(&[
        ("N Q", "1 <= N, Q <= 10^5", "1 100000", "1 0 ; 100001 1"),
        ("a b c", "1≤a,b,c≤9", "9 1 9", "1 0 1 ; 1 10 1"),
        ("N u v", "1 ≤ u, v ≤ N", "3 3 1", "3 4 1 ; 3 1 0"),
        ("N x y", "-N <= x, y <= N", "3 3 -3", "3 4 0 ; 3 0 -4"),
        ("N M", "9 >= N, M >= 1", "9 1", "0 1 ; 1 10"),
        ("N M K", "1 <= K <= N, M", "3 2 2", "3 2 3"),
        ("H W", "1 <= H, W, H*W <= 6", "2 3", "3 3"),
        ("N M", "1 ≤ N ≤ 50, 100 ≤ M ≤ 200", "50 100", "51 100 ; 1 99"),
        ("N M", "1≤N≤50,1≤M≤9", "50 1", "51 1"),
        ("N M", "1 ≤ N ≤ 1,500, 1 ≤ M ≤ 10,000", "1500 1", "1501 1 ; 1 10001"),
        ("N M", "1<=N<=1000,100<=M<=200", "1000 100", "1001 100 ; 1 99"),
        ("N A", "N <= 8, A <= 20", "8 -1 ; 1 20", "9 9"),
        ("H W r c", "1 ≤ r ≤ H, 1 ≤ c ≤ W", "5 2 5 2 ; 2 5 2 5", "5 2 1 3"),
        ("A B C D", "A = B, C = D", "1 1 2 2", "1 2 2 2 ; 1 1 1 2"),
        ("N u v", "1 ≤ u, v ≤ N, u ≠ v", "2 2 1", "2 1 1 ; 2 3 1"),
        ("N u v", "1 <= u, v <= N, u < v", "3 1 2", "3 2 1"),
        ("N M K", "N <= M, M <= K", "1 2 3", "1 3 2"),
        ("a b c d", "a < b, c > d", "1 2 2 1", "1 2 1 2"),
        ("a b c d", "a != b, c = d", "1 2 1 1", "1 1 2 2"),
        ("N S T", "|S|, |T| = N", "2 ab cd", "2 ab c"),
        ("a b", "-9 <= a <= 0 <= b <= 9", "-1 1", "1 1 ; -1 -1"),
        ("a b", "a < 1,000 < b", "999 1001", "1000 1001"),
    ]);
}

#[test]
fn commas_that_are_refused() {
    assert_refusals(&[
        ("H W r c", "r <= H, c <= W", "r <= H ; c <= W ; r <= H <= W ; r <= c <= W"),
        ("N M K", "N <= M, K <= 20", "N <= M ; K <= 20 ; N <= M <= 20 ; N <= K <= 20"),
        ("L R x y", "L ≤ x, y ≤ R", "L <= x ; y <= R ; L <= x <= R ; L <= y <= R"),
        ("H W r c", "H >= r, W >= c", "H >= r ; W >= c"),
        ("N l r x", "1 <= l <= r, x <= N", "l <= r ; x <= N ; l <= x <= N"),
        ("N K", "2 <= N, K <= N", "2 <= N ; K <= N"),
        ("N M K", "1 <= N, M = K", "1 <= N ; M = K"),
        ("N M K", "small: N <= M, K <= 3", "N <= M ; K <= 3"),
        ("H W r c", "1 <= r, c <= H, W", "r <= H ; c <= W ; r, c <= H ; r, c <= W"),
        ("x a b", "x = a, b", "a = b = c ; x: one of L R"),
        ("N M", "1 <= N <= 50,100 <= M <= 200000", "50100 ; 50, 100"),
        ("N M", "1<=N<=100,000,500<=M", "100000500 ; 100,000, 500"),
        ("N M", "1 <= N <= 10^5,100 <= M", "5, 100"),
        ("N K", "K <= min(N,50,100)", "50100 ; 50, 100"),
        ("N M", "1≤N≤1001≤M≤2000", "1 <= N <= 9"),
        ("x", "x = 100,200", "100200 ; 100, 200"),
        ("x", "x = 1, 2", "x: one of 1 2"),
        ("x", "0,5 <= x", "0.5"),
        ("x", "0,001 <= x", "0.5"),
        ("N", "N <= 1,00,000", "200000"),
        ("N", "N <= 100, 000", "200000"),
        (TESTS, "sum N <= 9, M <= 5", "sum N <= 2*10^5"),
    ]);
}

#[test]
fn fractions_and_decimals_that_are_read() {
    assert_meanings(&[
        ("N M", "0 ≤ M ≤ N(N−1)/2", "4 6", "4 7"),
        ("N M", "M < N*(N-1)/2", "4 5", "4 6"),
        ("N M", "M \\le \\frac{N(N-1)}{2}", "4 6", "4 7"),
        ("N M", "M \\le \\frac{N+2}{1+1}", "4 3", "4 4"),
        ("N M", "M = N(N+1)/2", "3 6", "3 5"),
        ("N M", "M <= min(N(N-1)/2, 5)", "3 3 ; 9 5", "3 4 ; 9 6"),
        ("N K", "0 < K <= N/2", "5 2", "5 3"),
        ("N K", "K <= N/2 + 1", "5 3", "5 4"),
        ("N K", "N/2 < K", "5 3", "5 2 ; 4 2"),
        ("N K", "K <= 12/(2N)", "2 3", "2 4"),
        ("N K", "K < ⌊N/2⌋", "5 1", "5 2"),
        ("N K", "K = \\lfloor N/2 \\rfloor", "5 2", "5 3"),
        ("N K", "K <= floor(N/2)*2", "5 4", "5 5"),
        ("N", "N <= 2.5 × 10^5", "250000", "250001 ; 1.5"),
        ("x", "-1.5*10^3 <= x <= 1.5e3", "-1500 ; 1500", "1501"),
        ("x", "0.01 <= x <= 99.99\nx: 2 decimals", "1.50 ; 0.01", "0 ; 100 ; 1.505"),
        ("x", "x: 6 decimals\n1e-6 ≤ x ≤ 1", "0.000001", "0"),
        ("N K", "K <= 1.5N\nN, K: integers", "3 4", "3 5 ; 3 0.5"),
    ]);
}

#[test]
fn fractions_and_decimals_that_are_refused() {
    assert_refusals(&[
        ("N M", "M <= 1/2*N*(N-1)", DIVISION_ADVICE),
        ("N M", "M <= (1/2)N(N-1)", DIVISION_ADVICE),
        ("N M", "M <= N/2*(N-1)", DIVISION_ADVICE),
        ("N M", "M <= N^(1/2)", DIVISION_ADVICE),
        ("N K", "K < N/2", DIVISION_ADVICE),
        ("N K", "N/2 <= K", DIVISION_ADVICE),
        ("N K", "K = N/2", DIVISION_ADVICE),
        ("N K", "K <= N - N/3", DIVISION_ADVICE),
        ("N K", "K <= |N/2|", DIVISION_ADVICE),
        ("N M K", "K <= N/2 + M/2", DIVISION_ADVICE),
        ("N M K", "K < (N+M)/2", DIVISION_ADVICE),
        ("x", "x: 3 decimals\nx <= 1/2", "0.5"),
        ("x N", "x: 3 decimals\nx <= N/2 + 0.5\nN: integer", DIVISION_ADVICE),
        ("N K", "K <= 100/2N", "M/(2*N)"),
        ("N K", "K <= 2^2N", "2^(2*N) ; 2^2*N"),
        ("n m", "0≤m≤n(n−1)2", "N*(N-1)/2"),
        ("N M", "M ≤ 3N(N−1)\u{200b}", "N*(N-1)/2"),
        ("N M", "M \\le \\frac{1}{2}N", DIVISION_ADVICE),
        ("N M", "M \\le \\frac{N}2", "M <= N*(N-1)/2"),
        ("x", "0.01 <= x <= 99.99", "x: 2 decimals ; x: integer"),
        ("x", "x: 6 decimals\n10^-6 <= x", "1e-6"),
        ("x", "x: real", "3 decimals"),
        ("p", "0 <= p\np <= 1.0", "p: 1 decimals"),
        ("x", "|x| ≤ 1e-3", "x: 3 decimals"),
        ("x y", "x: 1 decimals\n0.5 <= x <= y", "y: 1 decimals"),
        (LIST, "1 <= N <= 100.000", "N: integer"),
        ("S", "1 <= |S| <= 100.000", "|S| <= 100000"),
    ]);
}

#[test]
fn alphabets_that_are_read() {
    assert_meanings(&[
        ("S", "S: letters a-z", "amz", "- ; A"),
        ("S", "S: letters a–z", "amz", "–"),
        ("S", "S: letters a..z", "amz", "."),
        ("S", "S: letters A…Z", "AMZ", "…"),
        ("S", "S: letters 0~9", "059", "~"),
        ("S", "S: letters A-Za-z0-9_", "Mm5_", "-"),
        ("S", "S: letters a-z A-Z .#", "mM.#", "-"),
        ("S", "S: letters a-z, A-Z, and 0-9", "mM5", ","),
        ("S", "S: letters 01", "0110", "2"),
        ("S", "S: letters 0,1", "0110", ","),
        ("S", "S: letters 0 or 1", "0110", "o ; r"),
        ("S", "S: letters A,C,G,T", "GATC", ", ; B"),
        ("S", "S: letters A, B and C", "CAB", ", ; a ; n"),
        ("S", "S: letters UDLR", "LURD", "E"),
        ("S", "S: letters aeiou", "uoa", "b"),
        ("S", "S: letters rgb", "brg", "c"),
        ("S", "S: letters l o w e r", "lower", "a"),
        ("S", "S: letters '0' and '1'", "01", "' ; a"),
        ("S", "S: letters \".\",\"#\"", ".#", "\" ; ,"),
        ("S", "S: letters `o`, `x`", "ox", "` ; ,"),
        ("S", "S: letters “L” or “R”", "LR", "“ ; o"),
        ("S", "S: letters ., #", ".#", ","),
        ("S", "S: letters ()[]{}", "([{}])", "a"),
        ("S", "S: letters ( and )", "()", "a"),
        ("S", "S: letters <>^v", "<v^>", "="),
        ("S", "S: letters 0-9+-*/", "5+-*/", ", ; ."),
        ("S", "S: letters a-z \",\" \"\"\"", "a,\"", "."),
        ("S", "S: letters 0 \"-\" 9", "0-9", "5"),
        ("S", "S: letters .#, one S, one G", "S.#G", "S.# ; SSG ; S,G"),
        ("S", "S: letters '.', '#', one ','", ".,#", ".,, ; .'"),
    ]);
}

#[test]
fn alphabets_that_are_refused() {
    assert_refusals(&[
        ("S", "S: letters [a-z]", LETTERS_ADVICE),
        ("S", "S: lowercase", "letters a-z"),
        ("S", "S: letters <a-z>", "<>"),
        ("S", "S: letters {0, 1}", LETTERS_ADVICE),
        ("S", "S: letters (01)", "()"),
        ("S", "S: letters \"abc\"", LETTERS_ADVICE),
        ("S", "S: letters “abc”", LETTERS_ADVICE),
        ("S", "S: letters 'a'-'z'", LETTERS_ADVICE),
        ("S", "S: letters a - z", LETTERS_ADVICE),
        ("S", "S: letters a to z", LETTERS_ADVICE),
        ("S", "S: letters a, b, ..., z", LETTERS_ADVICE),
        ("S", "S: letters a b … z", LETTERS_ADVICE),
        ("S", "S: letters A-z", LETTERS_ADVICE),
        ("S", "S: letters z-a", LETTERS_ADVICE),
        ("S", "S: letters !-~", LETTERS_ADVICE),
        ("S", "S: letters 1-26", LETTERS_ADVICE),
        ("S", "S: letters 10-9", LETTERS_ADVICE),
        ("S", "S: letters L/R", LETTERS_ADVICE),
        ("S", "S: letters .|#", LETTERS_ADVICE),
        ("S", "S: letters .,#", LETTERS_ADVICE),
        ("S", "S: letters a-z,", LETTERS_ADVICE),
        ("S", "S: letters . , #", LETTERS_ADVICE),
        ("S", "S: letters A or B.", LETTERS_ADVICE),
        ("S", "S: letters a-z.", LETTERS_ADVICE),
        ("S", "S: letters 0-9+", LETTERS_ADVICE),
        ("S", "S: letters lowercase", LETTERS_ADVICE),
        ("S", "S: letters English", LETTERS_ADVICE),
        ("S", "S: letters DNA", LETTERS_ADVICE),
        ("S", "S: letters 소문자", LETTERS_ADVICE),
        ("S", "S: letters 숫자", LETTERS_ADVICE),
        ("S", "S: letters A-Z only", LETTERS_ADVICE),
        ("S", "S: letters \\d", LETTERS_ADVICE),
        ("S", "S: letters S, one S", LETTERS_ADVICE),
        ("S", "S: letters .# # wall", LETTERS_ADVICE),
        ("S", "S: letters .#, one S and one G", "S: letters .#, one S, one G"),
    ]);
}

#[test]
fn choices_that_are_read() {
    assert_meanings(&[
        ("op", "op: one of push pop", "push ; pop", "top"),
        ("op", "op: one of L, R", "L ; R", "L, ; ,"),
        ("op", "op: one of 0,1", "0 ; 1", "0,1"),
        ("op", "op: one of -1 1", "-1 ; 1", "0"),
        ("op", "op: one of \"Yes\", \"No\"", "Yes ; No", "\"No\""),
        ("op", "op: one of 'L' 'R'", "L", "'L'"),
        ("op", "op: one of `push_back` `pop`", "push_back", "`pop`"),
        ("op", "op: one of + - * /", "- ; /", "%"),
        ("op", "op: one of <= >= ( )", "<= ; )", "<"),
        ("op", "op: one of A+ A0 A-", "A- ; A+", "A"),
        ("op", "op: one of XOR NOT OR", "OR", "or"),
        ("op", "op: one of and \"or\" xor", "and ; or", "not"),
        ("op", "op: one of \"a/b\" \",\"", "a/b ; ,", "a"),
    ]);
}

#[test]
fn choices_that_are_refused() {
    assert_refusals(&[
        ("op", "op: one of L or R", "one of L R ; one of L \"or\" R"),
        ("op", "op: one of A, B, and C", "one of A B C"),
        ("op", "op: one of and or xor", "one of and \"or\" xor"),
        ("op", "op: one of L OR R", "one of L R"),
        ("op", "op: one of L / R", "one of L R"),
        ("op", "op: one of + | -", "one of + -"),
        ("op", "op: one of 1 to 3", "one of 1 3"),
        ("op", "op: one of L 또는 R", "one of L R"),
        ("op", "op: one of LRUD", CHOICES_ADVICE),
        ("op", "op: one of L/R", CHOICES_ADVICE),
        ("op", "op: one of a-z A-Z", CHOICES_ADVICE),
        ("op", "op: one of 1 2 ... 9", CHOICES_ADVICE),
        ("op", "op: one of 1 2 … 9", CHOICES_ADVICE),
        ("op", "op: one of {L, R}", CHOICES_ADVICE),
        ("op", "op: one of [ L R ]", CHOICES_ADVICE),
        ("op", "op: one of L, R.", CHOICES_ADVICE),
        ("op", "op: one of + / - / *", CHOICES_ADVICE),
        ("op", "op: one of . , #", CHOICES_ADVICE),
        ("op", "op: one of \"L\"\"R\"", CHOICES_ADVICE),
        ("op", "op: one of go left, stop", CHOICES_ADVICE),
        ("op", "op: one of the letters L R", CHOICES_ADVICE),
    ]);
}
