//! # 2 Sat
//!
//! - url: <https://judge.yosupo.jp/problem/two_sat>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/scc.rs"]
mod scc;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/two_sat.rs"]
mod two_sat;

fn literal(number: i32) -> (usize, bool) {
    (number.unsigned_abs() as usize - 1, number > 0)
}

fn main() {
    let mut io = io::Io::new();
    let (_p, _cnf, variable_count, clause_count): (char, String, usize, usize) = io.read();
    let mut formula = two_sat::TwoSat::new(variable_count);
    for _ in 0..clause_count {
        let [first, second, _zero]: [i32; 3] = io.read();
        formula.either(literal(first), literal(second));
    }
    let Some(values) = formula.solve() else { return io.print("s UNSATISFIABLE") };
    io.print("s SATISFIABLE");
    let literals = (1..).zip(values).map(|(number, value)| if value { number } else { -number });
    io.print(("v", Vec::from_iter(literals), 0));
}
