//! 2 Sat, with ac-library-rs.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

fn literal(number: i32) -> (usize, bool) {
    (number.unsigned_abs() as usize - 1, number > 0)
}

fn main() {
    let mut io = io::Io::new();
    let (_p, _cnf, variable_count, clause_count): (char, String, usize, usize) = io.read();
    let mut formula = ac_library::TwoSat::new(variable_count);
    for _ in 0..clause_count {
        let [first, second, _zero]: [i32; 3] = io.read();
        let [first, second] = [first, second].map(literal);
        formula.add_clause(first.0, first.1, second.0, second.1);
    }
    if !formula.satisfiable() {
        return io.print("s UNSATISFIABLE");
    }
    io.print("s SATISFIABLE");
    let signed = |(number, &value): (i32, &bool)| if value { number } else { -number };
    let literals = (1..).zip(formula.answer()).map(signed);
    io.print(("v", Vec::from_iter(literals), 0));
}
