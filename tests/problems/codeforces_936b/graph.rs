//! The input, as the checker and the brute force read it.

use crate::kit::Reader;

/// Each vertex's successors, indexed from 1, and the start.
pub fn read(input: &mut Reader) -> (Vec<Vec<usize>>, usize) {
    let (vertices, _): (usize, usize) = input.read();
    let mut successors = vec![vec![]];
    for _ in 0..vertices {
        successors.push((0..input.read::<usize>()).map(|_| input.int(1, vertices)).collect());
    }
    (successors, input.int(1, vertices))
}
