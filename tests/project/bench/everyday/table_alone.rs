//! `table_alone block|plain` makes up the queries of Associative Array, so that none is parsed.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/fast_hash.rs"]
mod fast_hash;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/random.rs"]
mod random;

use random::Random;
use std::collections::HashMap;
use std::hash::BuildHasher;

fn main() {
    let mut io = io::Io::new();
    let queries = io.read();
    if std::env::args().any(|word| word == "block") {
        io.print(xor_of_answers(queries, fast_hash::Map::default()));
    } else {
        io.print(xor_of_answers(queries, HashMap::new()));
    }
}

fn xor_of_answers(queries: u64, mut values: HashMap<u64, u64, impl BuildHasher>) -> u64 {
    let mut random = Random::new(1);
    let mut answers = 0;
    for query in 0..queries {
        let key_number = random.bits() % (queries / 2);
        let key = Random::new(key_number).bits();
        if random.bits() % 2 == 0 {
            values.insert(key, query);
        } else {
            answers ^= values.get(&key).unwrap_or(&0);
        }
    }
    answers
}
