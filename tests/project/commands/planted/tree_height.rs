//! A tree's height from vertex 1. Only grandchildren are counted as deeper, so it takes depth 3: four vertices.

use crate::kit::*;

pub fn generate(random: &mut Generator) -> String {
    let n = random.length(1, 100, 200_000);
    random
        .tree(n)
        .iter()
        .fold(format!("{n} {}", n - 1), |text, (from, to)| text + &format!("\n{from} {to}"))
}

pub fn solve(input: &mut Reader) -> usize {
    fn height(vertex: usize, parent: usize, depth: usize, edges: &[(usize, usize)]) -> usize {
        let children = edges.iter().filter(|&&(from, to)| from == vertex && to != parent);
        children
            .map(|&(_, child)| height(child, vertex, 1 + usize::from(parent != 0), edges))
            .max()
            .unwrap_or(depth)
    }
    height(1, 0, 0, &read(input))
}

pub fn brute(input: &mut Reader) -> usize {
    let (edges, mut reached) = (read(input), vec![1]);
    let grow = |_: &usize| {
        let next =
            edges.iter().filter(|(from, to)| reached.contains(from) && !reached.contains(to));
        let next: Vec<usize> = next.map(|&(_, to)| to).collect();
        reached.extend(&next);
        !next.is_empty()
    };
    (0..).take_while(grow).count()
}

fn read(input: &mut Reader) -> Vec<(usize, usize)> {
    let (_, count): (usize, usize) = (input.read(), input.read());
    (0..count)
        .map(|_| (input.read(), input.read()))
        .flat_map(|(from, to)| [(from, to), (to, from)])
        .collect()
}
