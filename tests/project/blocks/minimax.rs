//! `minimax` against a search that deepens one move at a time, and against known games.

use crate::minimax::Minimax;
use crate::support::{attempt, Random};

/// Whether the mover can leave the opponent stuck within this many moves.
fn wins_within(graph: &[Vec<usize>], position: usize, moves: usize) -> bool {
    moves > 0 && graph[position].iter().any(|&next| loses_within(graph, next, moves - 1))
}

fn loses_within(graph: &[Vec<usize>], position: usize, moves: usize) -> bool {
    graph[position].iter().all(|&next| moves > 0 && wins_within(graph, next, moves - 1))
}

/// Whether the mover wins, and the fewest moves in which the winner can force it.
fn by_deepening(graph: &[Vec<usize>], position: usize) -> (bool, usize) {
    let mut moves = 0;
    loop {
        if wins_within(graph, position, moves) {
            return (true, moves);
        }
        if loses_within(graph, position, moves) {
            return (false, moves);
        }
        moves += 1;
    }
}

fn graph_without_cycles(random: &mut Random) -> Vec<Vec<usize>> {
    let mut graph = vec![Vec::new()];
    for position in 1..16 {
        let count = random.below(4);
        graph.push((0..count).map(|_| position - 1 - random.below(position.min(4))).collect());
    }
    graph
}

#[test]
fn winner_length_and_line_agree_with_deepening() {
    let mut random = Random(1);
    for _ in 0..1000 {
        let graph = graph_without_cycles(&mut random);
        let mut game = Minimax::new(|&position: &usize| graph[position].clone());
        for start in (0..graph.len()).rev() {
            let (wins, length) = by_deepening(&graph, start);
            assert_eq!((game.wins(&start), game.length(&start)), (wins, length), "{graph:?}");

            let line = game.line(&start);
            assert_eq!((line[0], line.len()), (start, length + 1));
            for played in 1..line.len() {
                assert!(graph[line[played - 1]].contains(&line[played]));
                assert_eq!(by_deepening(&graph, line[played]).1, length - played);
            }
        }
    }
}

#[test]
fn wythoff_is_lost_at_the_golden_pairs() {
    let mut game = Minimax::new(|&(left, right): &(usize, usize)| {
        let mut moves = Vec::new();
        moves.extend((0..left).map(|less| (less, right)));
        moves.extend((0..right).map(|less| (left, less)));
        moves.extend((1..=left.min(right)).map(|taken| (left - taken, right - taken)));
        moves
    });
    let phi = (1.0 + 5f64.sqrt()) / 2.0;
    for right in 0..60 {
        for left in 0..=right {
            // The k-th pair differs by k, as phi^2 = phi + 1.
            let is_golden = left == ((right - left) as f64 * phi) as usize;
            assert_eq!(game.wins(&(left, right)), !is_golden, "{left} {right}");
        }
    }
}

#[test]
fn the_rules_are_asked_once_a_position() {
    let mut calls = 0;
    let mut game = Minimax::new(|&heap: &i32| {
        calls += 1;
        ((heap - 2).max(0)..heap).collect()
    });
    assert_eq!(game.length(&30), 20);
    assert_eq!(calls, 31);
}

#[test]
fn a_cycle_names_retrograde() {
    for graph in [vec![vec![0]], vec![vec![1], vec![2], vec![0]]] {
        let game = || Minimax::new(|&position: &usize| graph[position].clone());
        let from_wins = attempt(|| game().wins(&0)).unwrap_err();
        let from_length = attempt(|| game().length(&0)).unwrap_err();
        for message in [from_wins, from_length] {
            assert!(message.contains("cycle; use the `retrograde` block"), "{message}");
        }
    }
}

#[test]
fn a_win_needs_no_look_at_later_moves() {
    let graph = [vec![1, 2], vec![], vec![2]];
    let mut game = Minimax::new(|&position: &usize| graph[position].clone());
    assert!(game.wins(&0));
    assert!(attempt(|| game.length(&0)).unwrap_err().contains("cycle"));
}
