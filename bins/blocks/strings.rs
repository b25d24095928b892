//! The Z function, the suffix array and its LCP array, of any slice.
//!
//! ```
//! assert_eq!(strings::z_function(b"abab"), [4, 0, 2, 0]);
//! let suffixes = strings::suffix_array(b"banana");
//! assert_eq!(suffixes, [5, 3, 1, 0, 4, 2]);
//! assert_eq!(strings::lcp_array(b"banana", &suffixes), [1, 3, 0, 0, 2]);
//! ```
//!
//! Cost: O(n), after `suffix_array` has sorted the letters.
//!
//! Why it is right: Z reuses what is known inside the match that reaches farthest. In SA-IS, a
//! suffix is S-type if it is less than the next one, and an LMS position is the leftmost of a run
//! of S-types. Given the LMS suffixes in order, two sweeps place every other suffix from the one
//! after it. Given them in any order, the sweeps sort the pieces between LMS positions. The ranks
//! of those form a text half as long, whose suffix array is the order of the LMS suffixes.
//! Dropping a first letter shortens an LCP by at most 1.

/// For each start, how long a prefix of the text begins there.
pub fn z_function<T: PartialEq>(text: &[T]) -> Vec<usize> {
    let mut lengths = vec![text.len(); text.len()];
    let mut farthest = 0..0;
    for start in 1..text.len() {
        let mut length = 0;
        if start < farthest.end {
            length = lengths[start - farthest.start].min(farthest.end - start);
        }
        if start + length >= farthest.end {
            length += common_length(&text[length..], &text[start + length..]);
            farthest = start..start + length;
        }
        lengths[start] = length;
    }
    lengths
}

/// The starts of the suffixes, in their sorted order.
#[track_caller]
pub fn suffix_array<T: Ord + Copy>(text: &[T]) -> Vec<usize> {
    assert!(text.len() < 1 << 31, "the text is too long");
    let mut alphabet = text.to_vec();
    alphabet.sort_unstable();
    alphabet.dedup();
    let rank = |letter| alphabet.partition_point(|other| other < letter) as u32;
    let letters: Vec<u32> = text.iter().map(rank).collect();
    sort_suffixes(&letters, alphabet.len()).into_iter().map(|start| start as usize).collect()
}

/// Entry i is how long a prefix the suffixes at `suffixes[i]` and `suffixes[i + 1]` share.
#[track_caller]
pub fn lcp_array<T: PartialEq>(text: &[T], suffixes: &[usize]) -> Vec<usize> {
    let fits = suffixes.len() == text.len() && suffixes.iter().all(|&start| start < text.len());
    assert!(fits, "the suffix array is not this text's");
    let mut ranks = vec![0; text.len()];
    for (rank, &start) in suffixes.iter().enumerate() {
        ranks[start] = rank;
    }
    let mut lengths = vec![0; text.len().saturating_sub(1)];
    let mut length = 0;
    for (start, &rank) in ranks.iter().enumerate() {
        if rank > 0 {
            length += common_length(&text[start + length..], &text[suffixes[rank - 1] + length..]);
            lengths[rank - 1] = length;
        }
        length = length.saturating_sub(1);
    }
    lengths
}

fn common_length<T: PartialEq>(first: &[T], second: &[T]) -> usize {
    first.iter().zip(second).take_while(|(a, b)| a == b).count()
}

fn sort_suffixes(text: &[u32], alphabet: usize) -> Vec<u32> {
    let mut is_s_type = vec![false; text.len()];
    for at in (1..text.len()).rev() {
        is_s_type[at - 1] = text[at - 1] < text[at] + u32::from(is_s_type[at]);
    }
    let is_lms = |at: usize| at > 0 && is_s_type[at] && !is_s_type[at - 1];
    let lms_positions: Vec<u32> =
        (0..text.len() as u32).filter(|&at| is_lms(at as usize)).collect();
    let mut numbers = vec![0; text.len()];
    for (number, &position) in lms_positions.iter().enumerate() {
        numbers[position as usize] = number as u32;
    }
    let mut sorted = induce(text, alphabet, &is_s_type, &lms_positions);
    sorted.retain(|&start| is_lms(start as usize));
    let mut ranks = vec![0; lms_positions.len()];
    let mut rank_count = 0;
    let mut previous: &[u32] = &[];
    for &position in &sorted {
        let number = numbers[position as usize] as usize;
        let end = lms_positions.get(number + 1).map_or(text.len(), |&next| next as usize + 1);
        let piece = &text[position as usize..end];
        if !piece.iter().eq(previous) {
            rank_count += 1;
        }
        ranks[number] = rank_count - 1;
        previous = piece;
    }
    if (rank_count as usize) < lms_positions.len() {
        sorted = sort_suffixes(&ranks, rank_count as usize);
        for entry in &mut sorted {
            *entry = lms_positions[*entry as usize];
        }
    }
    induce(text, alphabet, &is_s_type, &sorted)
}

/// Among the suffixes with one first letter, the L-types come before the S-types.
fn induce(text: &[u32], alphabet: usize, is_s_type: &[bool], lms_positions: &[u32]) -> Vec<u32> {
    let mut borders = vec![0_u32; alphabet + 1];
    for &letter in text {
        borders[letter as usize + 1] += 1;
    }
    for letter in 0..alphabet {
        borders[letter + 1] += borders[letter];
    }
    // An empty slot looks like suffix 0, which has no suffix before it to place.
    let mut order = vec![0; text.len()];
    let mut ends = borders[1..].to_vec();
    for &position in lms_positions.iter().rev() {
        let end = &mut ends[text[position as usize] as usize];
        *end -= 1;
        order[*end as usize] = position;
    }
    ends.copy_from_slice(&borders[1..]);
    for slot in 0..=text.len() {
        // The empty suffix comes before all.
        let after = if slot == 0 { text.len() } else { order[slot - 1] as usize };
        if after > 0 && !is_s_type[after - 1] {
            let front = &mut borders[text[after - 1] as usize];
            order[*front as usize] = after as u32 - 1;
            *front += 1;
        }
    }
    for slot in (0..text.len()).rev() {
        let after = order[slot] as usize;
        if after > 0 && is_s_type[after - 1] {
            let end = &mut ends[text[after - 1] as usize];
            *end -= 1;
            order[*end as usize] = after as u32 - 1;
        }
    }
    order
}
