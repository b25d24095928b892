//! `retrograde` against a forward search of bounded depth, and against known games.

use crate::retrograde;
use crate::retrograde::Outcome::{self, Draw, Loss, Win};
use crate::support::{attempt, Random};

/// Whether the game ends within this many moves by force, with a win or with a loss for the mover.
fn is_forced(graph: &[Vec<usize>], position: usize, moves: usize, is_win: bool) -> bool {
    let follows = |&next: &usize| moves > 0 && is_forced(graph, next, moves - 1, !is_win);
    if is_win {
        graph[position].iter().any(follows)
    } else {
        graph[position].iter().all(follows)
    }
}

/// A winner who hurries never repeats a position, which bounds the depth.
fn by_searching(graph: &[Vec<usize>], position: usize) -> Outcome {
    for moves in 0..=graph.len() {
        if is_forced(graph, position, moves, true) {
            return Win(moves);
        }
        if is_forced(graph, position, moves, false) {
            return Loss(moves);
        }
    }
    Draw
}

#[test]
fn agrees_with_a_forward_search_on_graphs_with_loops_and_repeated_moves() {
    let mut random = Random(3);
    let mut seen = Vec::new();
    for _ in 0..3000 {
        let count = 1 + random.below(10);
        let mut graph = vec![Vec::new(); count];
        for _ in 0..random.below(3 * count) {
            graph[random.below(count)].push(random.below(count));
        }
        let expected: Vec<Outcome> = (0..count).map(|start| by_searching(&graph, start)).collect();
        assert_eq!(retrograde::solve_graph(&graph), expected, "{graph:?}");

        let starts = [random.below(count), random.below(count)];
        let outcomes = retrograde::solve(starts, |&position| graph[position].clone());
        assert!(starts.iter().all(|start| outcomes.contains_key(start)));
        for (&position, &outcome) in &outcomes {
            assert_eq!(outcome, expected[position], "{graph:?}");
            assert!(graph[position].iter().all(|next| outcomes.contains_key(next)));
        }
        seen.extend(expected);
    }
    assert!([Draw, Win(5), Loss(6)].iter().all(|outcome| seen.contains(outcome)));
}

/// Two heaps, and a move sets one to any other size. Only who empties the last heap wins, so nobody
/// empties the first.
#[test]
fn nim_in_which_heaps_may_grow_is_drawn() {
    let outcomes = retrograde::solve([(5, 5)], |&(left, right)| {
        let mut moves = Vec::new();
        if (left, right) != (0, 0) {
            moves.extend((0..=5).filter(|&size| size != left).map(|size| (size, right)));
            moves.extend((0..=5).filter(|&size| size != right).map(|size| (left, size)));
        }
        moves
    });
    assert_eq!(outcomes.len(), 36);
    for (heaps, outcome) in outcomes {
        let expected = match heaps {
            (0, 0) => Loss(0),
            (0, _) | (_, 0) => Win(1),
            _ => Draw,
        };
        assert_eq!(outcome, expected, "{heaps:?}");
    }
}

#[test]
fn a_long_game_needs_no_stack() {
    // Taking one or two stones, the loser is left a multiple of three every second move.
    let outcomes = retrograde::solve([300_000], |&heap: &i32| ((heap - 2).max(0)..heap).collect());
    assert_eq!(outcomes[&300_000], Loss(200_000));
    assert_eq!(outcomes[&299_999], Win(199_999));
}

#[test]
fn a_move_out_of_the_graph_is_named() {
    let message = attempt(|| retrograde::solve_graph(&[vec![1], vec![2]])).unwrap_err();
    assert!(message.contains("a move leads to 2, of 2 positions"), "{message}");
}
